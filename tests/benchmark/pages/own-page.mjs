// A student's page of plain WebGL, with whichever debugger the page has loaded before this.
import { median } from "./measure.mjs";

const vertex = `attribute vec4 a_position; uniform mat4 u_matrix;
  void main() { gl_Position = u_matrix * a_position; }`;
const fragment = `precision mediump float; uniform vec4 u_color;
  void main() { gl_FragColor = u_color; }`;

/** Five calls for each draw, and next to no work of its own, so that a debugger's share shows most. */
function start(draws, refills) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
  document.body.append(canvas);
  // Spector.js follows a context only once it has been told to.
  if (globalThis.SPECTOR) new globalThis.SPECTOR.Spector().spyCanvases();
  const gl = canvas.getContext("webgl");
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const corners = new Float32Array([0, 0, 0.02, 0, 0, 0.02]);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, corners, gl.DYNAMIC_DRAW);
  gl.enableVertexAttribArray(0);
  const [matrixAt, colorAt] = ["u_matrix", "u_color"].map((name) => gl.getUniformLocation(program, name));
  const matrix = new DOMMatrix().toFloat32Array();

  return (frame) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let i = 0; i < draws; i++) {
      const turn = i + frame / 60;
      matrix[0] = matrix[5] = Math.cos(turn);
      matrix[1] = Math.sin(turn);
      matrix[4] = -matrix[1];
      matrix[12] = (0.9 * i * matrix[0]) / draws;
      matrix[13] = (0.9 * i * matrix[1]) / draws;
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      if (refills && i % 10 === 0) gl.bufferData(gl.ARRAY_BUFFER, corners, gl.DYNAMIC_DRAW);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      gl.uniformMatrix4fv(matrixAt, false, matrix);
      gl.uniform4f(colorAt, i / draws, 0.5, 1, 1);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  };
}

/** `taskTime` gives all the time that the main thread has been busy, by the browser's own count. */
globalThis.measure = async ({ draws, refills, warmUp, frames }) => {
  const draw = start(draws, refills);
  const run = (count) =>
    new Promise((done) => {
      const times = [];
      const step = () => {
        const began = performance.now();
        draw(times.length);
        // After any microtask that a debugger has queued.
        queueMicrotask(() => times.push(performance.now() - began));
        if (times.length < count - 1) requestAnimationFrame(step);
        else done(times);
      };
      requestAnimationFrame(step);
    });
  await run(warmUp);
  const before = await globalThis.taskTime();
  const times = await run(frames);
  return { thread: ((await globalThis.taskTime()) - before) / frames, script: median(times) };
};
