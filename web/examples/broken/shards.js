const gl = document.querySelector("canvas").getContext("webgl");

const program = cube.program(
  gl,
  `attribute vec3 a_position;
attribute vec3 a_color;
uniform mat4 u_projection, u_modelView;
varying vec3 v_color;
void main() {
  v_color = a_color;
  gl_Position = u_projection * u_modelView * vec4(a_position, 1.0);
}`,
  `precision mediump float;
varying vec3 v_color;
void main() {
  gl_FragColor = vec4(v_color, 1.0);
}`,
);
gl.useProgram(program);

gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, cube.vertices(), gl.STATIC_DRAW);
const position = gl.getAttribLocation(program, "a_position");
gl.enableVertexAttribArray(position);
gl.vertexAttribPointer(position, 3, gl.FLOAT, false, 8, 0);
const color = gl.getAttribLocation(program, "a_color");
gl.enableVertexAttribArray(color);
gl.vertexAttribPointer(color, 3, gl.FLOAT, false, 32, 12);

const projection = gl.getUniformLocation(program, "u_projection");
const modelView = gl.getUniformLocation(program, "u_modelView");
gl.uniformMatrix4fv(projection, false, cube.projection(gl.canvas));
gl.enable(gl.DEPTH_TEST);
gl.clearColor(0.04, 0.05, 0.07, 1);

function draw(time) {
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.uniformMatrix4fv(modelView, false, cube.modelView(time, -5));
  gl.drawArrays(gl.TRIANGLES, 0, 36);
  requestAnimationFrame(draw);
}
requestAnimationFrame(draw);
