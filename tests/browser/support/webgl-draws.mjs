// Draws a list from random-draws.mjs with plain WebGL 2.

function link(gl, draw) {
  const program = gl.createProgram();
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, draw.vertex],
    [gl.FRAGMENT_SHADER, draw.fragment],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function bindTexture(gl, texture, made) {
  const { kind, size, faces } = texture;
  const target = [gl.TEXTURE_2D, gl.TEXTURE_CUBE_MAP, gl.TEXTURE_3D, gl.TEXTURE_2D_ARRAY][kind];
  const key = texture.id ?? texture;
  const isNew = !made.has(key);
  if (isNew) made.set(key, gl.createTexture());
  gl.bindTexture(target, made.get(key));
  for (let face = 0; isNew && face < Math.max(faces.length, 1); face++) {
    const rest = [0, gl.RGBA, gl.UNSIGNED_BYTE, faces[face] ? new Uint8Array(faces[face]) : null];
    if (kind >= 2) gl.texImage3D(target, 0, gl.RGBA8, ...size, ...rest);
    else
      gl.texImage2D(
        kind ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target,
        0,
        gl.RGBA8,
        size[0],
        size[1],
        ...rest,
      );
  }
  gl.generateMipmap(target);
  const filters = [
    gl.NEAREST,
    gl.LINEAR,
    gl.LINEAR_MIPMAP_NEAREST,
    gl.LINEAR_MIPMAP_LINEAR,
    gl.NEAREST_MIPMAP_NEAREST,
    gl.NEAREST_MIPMAP_LINEAR,
  ];
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, filters[texture.minification]);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filters[texture.magnification]);
  for (const [i, axis] of [..."STR"].entries())
    gl.texParameteri(target, gl[`TEXTURE_WRAP_${axis}`], texture.wraps[i]);
}

function setState(
  gl,
  { cull, clockwise, depthRange, polygonOffset, stencil, depth, blend, colorMask },
) {
  const enable = (feature, on) => {
    gl[on ? "enable" : "disable"](feature);
    return on;
  };
  if (enable(gl.CULL_FACE, cull)) gl.cullFace(cull === 1 ? gl.BACK : gl.FRONT);
  gl.frontFace(clockwise ? gl.CW : gl.CCW);
  gl.depthRange(...depthRange);
  if (enable(gl.POLYGON_OFFSET_FILL, polygonOffset)) gl.polygonOffset(...polygonOffset);
  if (enable(gl.STENCIL_TEST, stencil)) {
    for (const [face, [passes, ...operations]] of [
      [gl.FRONT, stencil.front],
      [gl.BACK, stencil.back],
    ]) {
      gl.stencilFuncSeparate(face, passes, stencil.reference, stencil.masks[0]);
      gl.stencilOpSeparate(face, ...operations);
    }
    gl.stencilMask(stencil.masks[1]);
  }
  if (enable(gl.DEPTH_TEST, depth)) {
    gl.depthFunc(depth.passes);
    gl.depthMask(depth.write);
  }
  if (enable(gl.BLEND, blend)) {
    gl.blendFuncSeparate(...blend.color.slice(0, 2), ...blend.alpha.slice(0, 2));
    gl.blendEquationSeparate(blend.color[2], blend.alpha[2]);
    gl.blendColor(...blend.constant);
  }
  gl.colorMask(...colorMask);
}

const programs = new Map();

function makeDraw(gl, draw, made) {
  if (!programs.has(draw.fragment)) programs.set(draw.fragment, link(gl, draw));
  const program = programs.get(draw.fragment);
  gl.useProgram(program);
  const upload = (target, values) => {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, values, gl.STATIC_DRAW);
  };
  for (const [location, [values, size, type]] of [
    [new Float32Array(draw.positions), 4, gl.FLOAT],
    [new Uint8Array(draw.shades), 4, gl.UNSIGNED_BYTE],
    [new Float32Array(draw.shifts), 2, gl.FLOAT],
  ].entries()) {
    upload(gl.ARRAY_BUFFER, values);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, type, type !== gl.FLOAT, 0, 0);
  }
  gl.vertexAttribDivisor(2, 1);
  for (const [unit, texture] of draw.textures.entries()) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    bindTexture(gl, texture, made);
  }
  const used = Object.keys(draw.uniforms).filter((name) => gl.getUniformLocation(program, name));
  for (const name of used) {
    const [location, value] = [gl.getUniformLocation(program, name), draw.uniforms[name]];
    if (value.length === 16) gl.uniformMatrix4fv(location, false, value);
    else gl[value.length === 4 ? "uniform4fv" : "uniform1iv"](location, value);
  }
  setState(gl, draw.state);
  if (draw.indices) {
    upload(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(draw.indices));
    gl.drawElementsInstanced(draw.mode, draw.count, gl.UNSIGNED_SHORT, 0, draw.instances);
  } else gl.drawArraysInstanced(draw.mode, 0, draw.count, draw.instances);
}

/** Gives the pixels, with the top row first. */
export function drawWithWebGl(gl, { side, passes }) {
  const made = new Map();
  for (const { target, viewport, scissor, clear, draws } of passes) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, target ? gl.createFramebuffer() : null);
    if (target) {
      bindTexture(gl, target, made);
      gl.framebufferTexture2D(
        gl.FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0,
        gl.TEXTURE_2D,
        made.get(target.id),
        0,
      );
    }
    gl.viewport(...viewport);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(...(scissor ?? [0, 0, side, side]));
    if (clear) {
      gl.colorMask(true, true, true, true);
      gl.depthMask(true);
      gl.stencilMask(255);
      gl.clearBufferfv(gl.COLOR, 0, clear.color);
      gl.clearBufferfi(gl.DEPTH_STENCIL, 0, clear.depth, clear.stencil);
    }
    for (const draw of draws) makeDraw(gl, draw, made);
  }
  const pixels = new Uint8Array(4 * side * side);
  for (let row = 0; row < side; row++)
    gl.readPixels(0, side - 1 - row, side, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels, 4 * side * row);
  const error = gl.getError();
  if (error) throw new Error(`GL error ${error}`);
  return pixels;
}
