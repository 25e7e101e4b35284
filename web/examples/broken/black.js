const gl = document.querySelector("canvas").getContext("webgl");

const program = cube.program(
  gl,
  `attribute vec3 a_position;
attribute vec2 a_uv;
uniform mat4 u_projection, u_modelView;
varying vec2 v_uv;
void main() {
  v_uv = a_uv;
  gl_Position = u_projection * u_modelView * vec4(a_position, 1.0);
}`,
  `precision mediump float;
uniform sampler2D u_picture;
varying vec2 v_uv;
void main() {
  gl_FragColor = texture2D(u_picture, v_uv);
}`,
);
gl.useProgram(program);

gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, cube.vertices(), gl.STATIC_DRAW);
const position = gl.getAttribLocation(program, "a_position");
gl.enableVertexAttribArray(position);
gl.vertexAttribPointer(position, 3, gl.FLOAT, false, 32, 0);
const uv = gl.getAttribLocation(program, "a_uv");
gl.enableVertexAttribArray(uv);
gl.vertexAttribPointer(uv, 2, gl.FLOAT, false, 32, 24);

const checks = new Uint8Array([
  250, 200, 80, 255, 60, 110, 220, 255, 60, 110, 220, 255, 250, 200, 80, 255,
]);
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 2, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, checks);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);

const projection = gl.getUniformLocation(program, "u_projection");
const modelView = gl.getUniformLocation(program, "u_modelView");
gl.uniformMatrix4fv(projection, false, cube.projection(gl.canvas));
gl.enable(gl.DEPTH_TEST);
gl.clearColor(0.16, 0.19, 0.26, 1);

function draw(time) {
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.uniformMatrix4fv(modelView, false, cube.modelView(time, -5));
  gl.drawArrays(gl.TRIANGLES, 0, 36);
  requestAnimationFrame(draw);
}
requestAnimationFrame(draw);
