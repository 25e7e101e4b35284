// Writes GL calls and state as a programmer would, with names in place of numbers.
import { brief } from "./numbers";

export type Gl = WebGL2RenderingContext;

/** What Emscripten keeps on a program. WebGL itself cannot say which uniform a location is. */
interface EmscriptenProgram {
  uniformSizeAndIdsByName?: Record<string, [size: number, id: number]>;
  uniformLocsById?: Record<number, unknown>;
}

const modeNames = [
  "POINTS",
  "LINES",
  "LINE_LOOP",
  "LINE_STRIP",
  "TRIANGLES",
  "TRIANGLE_STRIP",
  "TRIANGLE_FAN",
];
const constantNames = new Map<number, string>();

function constantName(value: number): string {
  if (constantNames.size === 0) {
    for (const [name, constant] of Object.entries(
      globalThis.WebGL2RenderingContext ?? WebGLRenderingContext,
    )) {
      if (typeof constant === "number" && !constantNames.has(constant))
        constantNames.set(constant, name);
    }
  }
  // Several constants are 0 or 1. Apart from the modes, only blend factors come here.
  return ["ZERO", "ONE"][value] ?? constantNames.get(value) ?? String(value);
}

/** Which arguments are constants, by a pattern of function names. */
const constantPlaces: [RegExp, number[]][] = [
  [/^(enable|disable|cullFace|frontFace|depthFunc|activeTexture|bind[A-Z]\w+|bufferSubData)$/, [0]],
  [/^(blendFunc\w*|texParameteri)$/, [0, 1, 2, 3]],
  [/^(bufferData)$/, [0, 2]],
  [/^(drawElements\w*|vertexAttribPointer)$/, [2]],
];

function uniformName(program: WebGLProgram | null, location: unknown): string {
  const { uniformSizeAndIdsByName = {}, uniformLocsById = {} } = (program ??
    {}) as EmscriptenProgram;
  return (
    Object.entries(uniformSizeAndIdsByName).find(
      ([, [, id]]) => uniformLocsById[id] === location,
    )?.[0] ?? "location"
  );
}

function attributeName(gl: Gl, program: WebGLProgram | null, location: number): string {
  return (
    (program &&
      activeNames(gl, program, "attributes").find(
        (name) => gl.getAttribLocation(program, name) === location,
      )) ??
    ""
  );
}

export function activeNames(
  gl: Gl,
  program: WebGLProgram,
  kind: "attributes" | "uniforms",
): string[] {
  const uniforms = kind === "uniforms";
  const length = gl.getProgramParameter(
    program,
    uniforms ? gl.ACTIVE_UNIFORMS : gl.ACTIVE_ATTRIBUTES,
  );
  return Array.from(
    { length },
    (_, i) =>
      (uniforms ? gl.getActiveUniform(program, i) : gl.getActiveAttrib(program, i))?.name ?? "",
  );
}

function valueWords(value: unknown): string {
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : brief(value);
  if (value instanceof Float32Array || value instanceof Int32Array || value instanceof Uint32Array)
    return value.length > 4
      ? `[${value.length} numbers]`
      : `[${[...value].map(valueWords).join(", ")}]`;
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  if (value === null || typeof value !== "object") return String(value);
  return `${value.constructor.name.replace("WebGL", "").toLowerCase()}${"name" in value ? value.name : ""}`;
}

/** On WebGL 2, Emscripten passes its whole memory, with an offset and a length at the end. */
function withoutHeap(args: unknown[]): unknown[] {
  const at = args.findIndex((each) => ArrayBuffer.isView(each));
  if (at < 0 || args.length < at + 3) return args;
  const [offset = 0, length = 0] = args.slice(-2) as number[];
  return args
    .slice(0, -2)
    .map((each, i) => (i === at ? (each as Uint8Array).subarray(offset, offset + length) : each));
}

export function callWords(gl: Gl, name: string, args: unknown[]): string {
  const program = (): WebGLProgram | null => gl.getParameter(gl.CURRENT_PROGRAM);
  const places = constantPlaces.find(([pattern]) => pattern.test(name))?.[1];
  const words = withoutHeap(args).map((each, i) =>
    places?.includes(i) && typeof each === "number" ? constantName(each) : valueWords(each),
  );
  const first = Number(args[0]);
  if (name.startsWith("draw")) words[0] = modeNames[first] ?? "";
  if (name.startsWith("uniform")) words[0] = uniformName(program(), args[0]);
  if (/ertexAttrib/.test(name)) words[0] = attributeName(gl, program(), first) || String(first);
  if (name === "clear") {
    const bits = ["COLOR_BUFFER_BIT", "DEPTH_BUFFER_BIT", "STENCIL_BUFFER_BIT"] as const;
    words[0] = bits.filter((bit) => first & gl[bit]).join(" | ");
  }
  return `${name}(${words.join(", ")})`;
}

export function stateWords(gl: Gl): [string, string][] {
  const named = (parameter: number): string => constantName(gl.getParameter(parameter));
  const ifEnabled = (capability: number, words: string): string =>
    gl.isEnabled(capability) ? words : "off";
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
  return [
    ["Viewport", `${width} × ${height} at (${x}, ${y})`],
    [
      "Depth test",
      ifEnabled(
        gl.DEPTH_TEST,
        `${named(gl.DEPTH_FUNC)}, ${gl.getParameter(gl.DEPTH_WRITEMASK) ? "writing" : "not writing"}`,
      ),
    ],
    ["Culling", ifEnabled(gl.CULL_FACE, named(gl.CULL_FACE_MODE))],
    ["Front face", named(gl.FRONT_FACE)],
    ["Blending", ifEnabled(gl.BLEND, `${named(gl.BLEND_SRC_RGB)}, ${named(gl.BLEND_DST_RGB)}`)],
  ];
}
