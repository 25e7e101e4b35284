#version 300 es
precision highp float;

in vec3 vNormal;  // world space
in vec3 vColor;
out vec4 fragColor;

const vec3 toLight = vec3(0.48, 0.64, 0.6);  // world space, length 1

void main() {
  vec3 lit = vColor * (0.7 + 0.45 * dot(normalize(vNormal), toLight));
  // A haze shows the depth: 0 at the near plane, and 1 at the far one.
  float depth = gl_FragCoord.z;
  fragColor = vec4(mix(lit, vec3(0.2, 0.26, 0.42), 0.7 * depth * depth * depth), 1.0);
}
