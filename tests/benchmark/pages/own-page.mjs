// A student's page of plain WebGL, with whichever debugger the page has loaded before this.
import { median } from "./measure.mjs";

const vertex = `attribute vec4 a_position; uniform mat4 u_matrix;
  void main() { gl_Position = u_matrix * a_position; }`;
const fragment = `precision mediump float; uniform vec4 u_color;
  void main() { gl_FragColor = u_color; }`;

// As a course's own small matrix library has them: each makes a new array.
const moved = (x, y, z) => new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1]);

function turned(angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return new Float32Array([cos, sin, 0, 0, -sin, cos, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
}

function times(a, b) {
  const product = new Float32Array(16);
  for (let i = 0; i < 16; i++) {
    const [row, column] = [i % 4, i - (i % 4)];
    for (let k = 0; k < 4; k++) product[i] += a[row + 4 * k] * b[column + k];
  }
  return product;
}

/** Five calls for each draw. A `bare` page does next to nothing else, which is the worst case. */
function start(draws, bare) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
  document.body.append(canvas);
  // Spector.js follows a context only once it has been told to.
  if (globalThis.SPECTOR) new globalThis.SPECTOR.Spector().spyCanvases();
  const gl = canvas.getContext("webgl");
  // By default, webgl-lint switches itself off after 1,000 draws, and stops a page at what it dislikes.
  gl.getExtension("GMAN_debug_helper")?.setConfiguration({ maxDrawCalls: 0, throwOnError: false });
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
  gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  const [matrixAt, colorAt] = ["u_matrix", "u_color"].map((name) =>
    gl.getUniformLocation(program, name),
  );
  const matrix = new DOMMatrix().toFloat32Array();

  const projection = moved(0, 0, -0.5);

  return (frame) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let i = 0; i < draws; i++) {
      const [turn, radius] = [i + frame / 60, (0.9 * i) / draws];
      if (bare) [matrix[12], matrix[13]] = [radius * Math.cos(turn), radius * Math.sin(turn)];
      const product = bare
        ? matrix
        : times(projection, times(turned(turn), times(moved(radius, 0, 0), turned(-2 * turn))));
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      gl.uniformMatrix4fv(matrixAt, false, product);
      gl.uniform4f(colorAt, i / draws, 0.5, 1, 1);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  };
}

/** `taskTime` gives all the time that the main thread has been busy, by the browser's own count. */
globalThis.measure = async ({ draws, bare, warmUp, frames }) => {
  const draw = start(draws, bare);
  const run = (count) =>
    new Promise((done) => {
      const spent = [];
      const step = () => {
        const began = performance.now();
        draw(spent.length);
        // After any microtask that a debugger has queued.
        queueMicrotask(() => spent.push(performance.now() - began));
        if (spent.length < count - 1) requestAnimationFrame(step);
        else done(spent);
      };
      requestAnimationFrame(step);
    });
  await run(warmUp);
  const before = await globalThis.taskTime();
  const spent = await run(frames);
  return { thread: ((await globalThis.taskTime()) - before) / frames, script: median(spent) };
};
