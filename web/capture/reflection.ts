// What GL says of a shader or a program. src/glassbox/webgl/program_calls.cpp reads it.
import { type Gl, isWebGl2 } from "./read-back";

export function describeShader(gl: Gl, shader: WebGLShader): object {
  const isCompiled = gl.getShaderParameter(shader, gl.COMPILE_STATUS);
  return {
    source: gl.getShaderSource(shader),
    log: isCompiled ? null : (gl.getShaderInfoLog(shader) ?? ""),
  };
}

/** For each uniform that is in a block: the block, and how the uniform is laid out in it. */
function blockMembers(gl: WebGL2RenderingContext, program: WebGLProgram, count: number): unknown[] {
  if (gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) === 0) return [];
  const indices = Array.from({ length: count }, (_, index) => index);
  const columns = [
    gl.UNIFORM_BLOCK_INDEX,
    gl.UNIFORM_OFFSET,
    gl.UNIFORM_ARRAY_STRIDE,
    gl.UNIFORM_MATRIX_STRIDE,
    gl.UNIFORM_IS_ROW_MAJOR,
  ].map((name) => gl.getActiveUniforms(program, indices, name));
  return indices.map((i) => (columns[0][i] >= 0 ? columns.map((column) => column[i]) : null));
}

export function describeProgram(gl: Gl, program: WebGLProgram): object {
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    return { log: gl.getProgramInfoLog(program) ?? "" };
  const list = (count: number, infoOf: (index: number) => WebGLActiveInfo | null) =>
    Array.from({ length: gl.getProgramParameter(program, count) }, (_, index) => {
      const { name = "", type, size } = infoOf(index) ?? {};
      return { name, type, size };
    });
  const uniforms = list(gl.ACTIVE_UNIFORMS, (index) => gl.getActiveUniform(program, index));
  const blocks = isWebGl2(gl) ? blockMembers(gl, program, uniforms.length) : [];
  return {
    attributes: list(gl.ACTIVE_ATTRIBUTES, (index) => gl.getActiveAttrib(program, index)).map(
      (each) => ({
        ...each,
        location: each.name.startsWith("gl_") ? -1 : gl.getAttribLocation(program, each.name),
      }),
    ),
    uniforms: uniforms.map((each, index) => ({ ...each, block: blocks[index] })),
  };
}
