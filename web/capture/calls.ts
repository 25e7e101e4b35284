// Wraps every method of WebGL and of its extensions. src/glassbox/webgl has the other side of each.
import { numberOfCall, textData, write, writing } from "./call-log";
import * as hot from "./hot-calls";
import { numberOfName } from "./names";
import { type Method, replaceMethod } from "./patching";
import type { Recorder } from "./recorder";
import { describeProgram, describeShader } from "./reflection";
import { Numbered } from "./stamps";
import * as uploads from "./upload-calls";

/** A location is its program's number times this, plus the number of its name. */
const locationsPerProgram = 2 ** 22;
const other = numberOfCall("other");

/** By a context, or by an extension of it. */
export const recorders = new WeakMap<object, Recorder>();
/** The last exception that a call has thrown, which the page may or may not have caught. */
export const lastThrown = { message: "", site: 0 };
export const unseen = { onCall: (_context: object): void => {} };

function partOf(values: Iterable<number>, start: number, length: number): number[] {
  const list = "slice" in values ? (values as number[]) : [...values];
  return [...list.slice(start, length ? start + length : undefined)];
}

const clearBuffer: uploads.Writer = (call, [buffer, which, values, start = 0]) =>
  write(call, [buffer, which, ...partOf(values, start, 4)]);

/** An array is spread, and an object becomes its number. */
const asGiven: uploads.Writer = (call, args) => {
  const numbersOf = (value: unknown): unknown =>
    typeof value !== "object"
      ? value
      : value && Symbol.iterator in value
        ? [...(value as [])]
        : Numbered.of(value);
  write(call, args.flatMap(numbersOf) as number[]);
};

const create: uploads.Writer = (call, args, recorder, made) =>
  write(call, [recorder.number(made as object | null), ...args.slice(0, 1).map(Number)]);

const describing =
  (describe: typeof describeShader): uploads.Writer =>
  (call, [object], { gl, errors }) => {
    const outcome = errors.apart(() => describe(gl, object));
    if (outcome) write(call, [Numbered.of(object)], textData(JSON.stringify(outcome)));
  };

const getLocation: uploads.Writer = (call, [program, text], _, found) => {
  const [id, name] = [Numbered.of(program), numberOfName(String(text))];
  if (found instanceof WebGLUniformLocation) Numbered.stamp(found, id * locationsPerProgram + name);
  write(call, [id, name, typeof found === "number" ? found : Number(found !== null)]);
};

const getExtension: uploads.Writer = (call, [name], recorder, extension) => {
  if (!extension) return;
  recorders.set(extension, recorder);
  wrapMethodsOf(Object.getPrototypeOf(extension));
  // The page may spell it in any case.
  const spelt = recorder.gl
    .getSupportedExtensions()
    ?.find((each) => each.toLowerCase() === String(name).toLowerCase());
  write(call, [numberOfName(spelt ?? "")]);
};

const nothing: uploads.Writer = (call) => write(call, []);

interface Wrapping {
  write: uploads.Writer;
  /** It makes or loads something, and so the calls that follow are worth watching. */
  isRare?: boolean;
  hot?: { shape: hot.Shape; count: number };
}

function each(names: string, way: (name: string) => Wrapping): [string, Wrapping][] {
  return names.split(/\s+/).map((name) => [name, way(name)]);
}

/** It writes what the shape's own wrapper does. */
function writerFor(shape: hot.Shape, count: number): uploads.Writer {
  const takesObject = (place: number): boolean =>
    shape === hot.binding
      ? place === 1
      : place === 0 && shape !== hot.fewNumbers && shape !== hot.manyNumbers;
  const takesArray = shape === hot.vector || shape === hot.matrix;
  return (call, args) => {
    const leading = args
      .slice(0, takesArray ? count - 1 : count)
      .map((each, i) => (takesObject(i) ? Numbered.of(each) : each));
    if (!takesArray) return write(call, leading);
    // WebGL 2 can take a part of an array.
    const [values, start = 0, length = 0] = args.slice(count - 1);
    write(call, leading.concat(partOf(values, start, length)));
  };
}

/** The first list of names takes `least` arguments, and each of the others one more. */
function shaped(shape: hot.Shape, least: number, ...lists: string[]): [string, Wrapping][] {
  return lists.flatMap((names, more) =>
    each(names, () => ({
      write: writerFor(shape, least + more),
      hot: { shape, count: least + more },
    })),
  );
}

const vectors = [1, 2, 3, 4].map((size) => `uniform${size}f uniform${size}i uniform${size}ui`);
const matrices = "2 3 4 2x3 2x4 3x2 3x4 4x2 4x3".replace(/\S+/g, "uniformMatrix$&fv");

const recorded = new Map<string, Wrapping>([
  ...shaped(hot.objectAndNumbers, 1, "useProgram bindVertexArray bindVertexArrayOES", ...vectors),
  ...shaped(hot.vector, 2, vectors.join(" ").replace(/\S+/g, "$&v")),
  ...shaped(hot.matrix, 3, matrices),
  ...shaped(
    hot.fewNumbers,
    1,
    `clear enable disable cullFace frontFace depthFunc depthMask stencilMask blendEquation clearDepth
    clearStencil activeTexture generateMipmap readBuffer enableVertexAttribArray
    disableVertexAttribArray beginTransformFeedback`,
    `polygonOffset depthRange stencilMaskSeparate blendFunc blendEquationSeparate pixelStorei
    vertexAttribDivisor vertexAttribDivisorANGLE vertexAttrib1f`,
    "stencilFunc stencilOp texParameteri texParameterf vertexAttrib2f drawArrays",
  ),
  ...shaped(
    hot.manyNumbers,
    4,
    `viewport scissor stencilFuncSeparate stencilOpSeparate blendFuncSeparate blendColor colorMask
    clearColor clearBufferfi vertexAttrib3f drawElements drawArraysInstanced drawArraysInstancedANGLE`,
    `vertexAttribIPointer vertexAttrib4f vertexAttribI4i vertexAttribI4ui drawElementsInstanced
    drawElementsInstancedANGLE`,
    "vertexAttribPointer drawRangeElements",
  ),
  ...shaped(
    hot.binding,
    2,
    "bindBuffer bindTexture bindSampler bindFramebuffer bindRenderbuffer bindTransformFeedback",
  ),
  ...each(
    `vertexAttrib1fv vertexAttrib2fv vertexAttrib3fv vertexAttrib4fv vertexAttribI4iv vertexAttribI4uiv
    copyBufferSubData bindBufferBase bindBufferRange uniformBlockBinding attachShader detachShader samplerParameteri
    samplerParameterf texStorage2D texStorage3D copyTexImage2D copyTexSubImage2D copyTexSubImage3D
    renderbufferStorage renderbufferStorageMultisample framebufferTexture2D framebufferRenderbuffer
    framebufferTextureLayer drawBuffers drawBuffersWEBGL blitFramebuffer
    deleteBuffer deleteShader deleteProgram deleteTexture deleteSampler deleteFramebuffer
    deleteRenderbuffer deleteVertexArray deleteVertexArrayOES`,
    () => ({ write: asGiven }),
  ),
  ...each(
    `createBuffer createShader createProgram createTexture createSampler createFramebuffer
    createRenderbuffer createVertexArray createVertexArrayOES createTransformFeedback`,
    () => ({ write: create, isRare: true }),
  ),
  ...each("texImage2D texImage3D", (name) => ({ write: uploads.texImage(name), isRare: true })),
  ...each("texSubImage2D texSubImage3D", (name) => ({ write: uploads.texImage(name) })),
  ...each(
    "compressedTexImage2D compressedTexImage3D compressedTexSubImage2D compressedTexSubImage3D",
    (name) => ({ write: uploads.compressedTexImage(name) }),
  ),
  ...each(
    `readPixels multiDrawArraysWEBGL multiDrawElementsWEBGL multiDrawArraysInstancedWEBGL
    multiDrawElementsInstancedWEBGL drawArraysInstancedBaseInstanceWEBGL
    drawElementsInstancedBaseVertexBaseInstanceWEBGL multiDrawArraysInstancedBaseInstanceWEBGL
    multiDrawElementsInstancedBaseVertexBaseInstanceWEBGL enableiOES blendFunciOES blendFuncSeparateiOES
    colorMaskiOES clipControlEXT polygonModeWEBGL polygonOffsetClampEXT provokingVertexWEBGL
    drawingBufferStorage`,
    () => ({ write: nothing }),
  ),
  ...each("getUniformLocation getAttribLocation", () => ({ write: getLocation })),
  ...each("clearBufferfv clearBufferiv clearBufferuiv", () => ({ write: clearBuffer })),
  ["bufferData", { write: uploads.bufferData }],
  ["bufferSubData", { write: uploads.bufferSubData }],
  ["shaderSource", { write: (call, [shader]) => write(call, [Numbered.of(shader)]) }],
  ["compileShader", { write: describing(describeShader) }],
  ["linkProgram", { write: describing(describeProgram), isRare: true }],
  ["getExtension", { write: getExtension }],
]);
for (const name of recorded.keys()) numberOfCall(name);

/** For a call that is not followed, only its error is of use, and only while calls are watched. */
function wrapUnfollowed(native: Method, name: string): Method {
  return function (...args) {
    const recorder = this === writing.context ? undefined : recorders.get(this);
    if (!recorder?.isWatching) return native.apply(this, args);
    const watch = recorder.before(1);
    const result = native.apply(this, args);
    if (recorder.after(watch, true) > 0) write(other, [numberOfName(name)]);
    return result;
  };
}

/** `depth` counts our functions from the page's call to this wrapper. */
function wrapFully(native: Method, name: string, way: Wrapping, depth: number): Method {
  const call = numberOfCall(name);
  const isUpload = /^tex(Sub)?Image/.test(name);
  return function (...args) {
    const recorder = recorders.get(this);
    if (!recorder) {
      unseen.onCall(this);
      return native.apply(this, args);
    }
    const watch = recorder.before(depth, way.isRare);
    let result: unknown;
    try {
      result = native.apply(this, args);
    } catch (cause) {
      Object.assign(lastThrown, { message: String(cause), site: watch.site });
      if (isUpload) recorder.record(watch, () => uploads.writeThrownUpload(args, cause));
      throw cause;
    }
    recorder.record(watch, () => way.write(call, args, recorder, result));
    return result;
  };
}

function wrap(native: Method, name: string): Method {
  const way = recorded.get(name);
  if (!way) return wrapUnfollowed(native, name);
  if (!way.hot) return wrapFully(native, name, way, 1);
  // The compiler cannot see through a proxy, and so keeps all this out of the page's own code.
  const slow = new Proxy(wrapFully(native, name, way, 2), {});
  return way.hot.shape(native, numberOfCall(name), way.hot.count, slow, hot.constants);
}

function wrapGetError(native: Method): Method {
  return function () {
    return recorders.get(this)?.errors.forPage() ?? native.call(this);
  };
}

const wrapped = new WeakSet<object>();

export function wrapMethodsOf(prototype: object): void {
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (name !== "constructor")
      replaceMethod(
        prototype,
        name,
        name === "getError" ? wrapGetError : (native) => wrap(native, name),
      );
  }
}
