// Fragment shaders made at random. Every value stays small, and no result is undefined.

/** `#` stands for a vec4 expression. */
const forms = [
  "(# + #) * 0.5",
  "# - #",
  "# * #",
  "# / (1.0 + abs(#))",
  "-#",
  "(#).wzxy",
  "sin(3.0 * #)",
  "cos(#)",
  "tan(clamp(#, -0.7, 0.7))",
  "asin(clamp(#, -0.9, 0.9))",
  "acos(clamp(#, -0.9, 0.9)) * 0.4",
  "atan(#, 0.2 + abs(#))",
  "tanh(#)",
  "pow(0.1 + abs(#), vec4(0.7))",
  "exp(-abs(#))",
  "log2(1.0 + abs(#))",
  "sqrt(0.05 + abs(#))",
  "inversesqrt(1.0 + abs(#))",
  "min(#, #)",
  "max(#, 0.3)",
  "mix(#, #, smoothstep(0.0, 1.0, #))",
  "mix(#, #, lessThan(v, v.yzwx))",
  "mod(# + 0.0137, 0.77)",
  "floor(v * 3.1) / 3.0",
  "step(0.4, v) * #",
  "normalize(abs(#) + 0.1)",
  "vec4(dot(#, #) * 0.25)",
  "vec4(cross((#).xyz, (#).xyz), length(#) * 0.5)",
  "reflect(#, vec4(0.5))",
  "refract(normalize(abs(#) + 0.1), vec4(-0.5), 0.7)",
  "m * #",
  "# * inverse(m + mat4(3))",
  "vec4(mat2(#) * transpose(mat2(#))) * 0.5",
  "(v.x > v.y ? # : #)",
  "vec4(ivec4(v * 9.0 + 20.0) * 5 % 7 ^ 2) / 7.0",
  "vec4(uvec4(gl_FragCoord.xyxy) >> 3u & 3u) / 3.0",
  "unpackUnorm2x16(packUnorm2x16((#).xy)).xyxy",
  "twist(#, int(gl_FragCoord.x) / 16)",
  "dFdx(v) * 20.0 + dFdy(v) * 20.0",
  "texture(flat2d, v.xy * 2.5 - 0.7)",
  "texture(flat2d, v.zw * 9.0, -0.5)",
  "textureLod(flat2d, v.yz, 1.3)",
  "texelFetch(flat2d, ivec2(gl_FragCoord.xy) / 16 % textureSize(flat2d, 1), 1)",
  "texture(cube, v.xyz - 0.47)",
  "texture(volume, v.xyz * 1.3)",
  "texture(layers, vec3(v.xy, v.z * 4.0))",
];
const leaves = ["v", "v.yzwx", "f", "tint", "a", "gl_FragCoord / 64.0", "vec4(gl_FrontFacing)"];

const statements = [
  "a = #;",
  "a.zx += (#).xy * 0.3;",
  "if (v.z < 0.5) a = #; else a *= #;",
  "for (int i = 0; i < int(v.x * 4.0); i++) { if (i == 1) continue; a = mix(a, sin(a + v), 0.5); if (v.y > 0.7) break; }",
  "switch (int(gl_FragCoord.y) / 16) { case 0: a = a.yxwz; case 1: a *= 0.5; break; default: a = 1.0 - a; }",
  "{ Pair p = Pair(#, float[2](v.x, v.y)); swap(p); a = p.color * p.weights[int(v.z > 0.5)]; }",
];

export function randomShader(random) {
  const filled = (text, depth) =>
    text.replaceAll(
      "#",
      () => `(${depth > 0 ? filled(random.oneOf(...forms), depth - 1) : random.oneOf(...leaves)})`,
    );
  // Derivatives are undefined where neighbouring pixels go different ways.
  const branchless = (text) => text.replace(/\(v\.x > v\.y \? /g, "(true ? ");
  const statement = () => {
    const form = random.oneOf(...statements);
    const text = filled(form, form.startsWith("if") ? 0 : 2);
    return /texture\(|dFd/.test(text) ? branchless(text) : text;
  };
  return `#version 300 es
    precision highp float; precision highp int;
    in vec4 v; flat in vec4 f; out vec4 color;
    uniform vec4 tint; uniform mat4 m;
    uniform highp sampler2D flat2d; uniform highp samplerCube cube;
    uniform highp sampler3D volume; uniform highp sampler2DArray layers;
    struct Pair { vec4 color; float weights[2]; };
    void swap(inout Pair p) { p.weights = float[2](p.weights[1], p.weights[0]); }
    vec4 twist(vec4 x, int turns) { while (turns-- > 0) { if (turns == 2) return -x; x = x.yzwx; } return x; }
    void main() {
      vec4 a = v;
      ${random.several(1 + random.whole(3), statement).join("\n")}
      ${random.maybe(0.15, () => "if (v.w < 0.4) discard;") ?? ""}
      color = 0.5 + 0.45 * sin(a * 1.5);
    }`;
}
