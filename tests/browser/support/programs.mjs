// Programs for the tests to run, and small ways to change them.

/** An orange triangle on dark blue. Its vertices have a position and a brightness. */
export const triangle = `const vertexText = \`
  attribute vec2 position;
  attribute float light;
  uniform float shift;
  varying float shade;
  void main() {
    shade = light;
    gl_Position = vec4(position.x + shift, position.y, 0, 1);
  }\`;
const fragmentText = \`
  precision mediump float;
  uniform vec3 color;
  varying float shade;
  void main() {
    gl_FragColor = vec4(color * shade, 1);
  }\`;
const program = gl.createProgram();
for (const [type, text] of [[gl.VERTEX_SHADER, vertexText], [gl.FRAGMENT_SHADER, fragmentText]]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, text);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
const corners = gl.createBuffer();
gl.bindBuffer(gl.ARRAY_BUFFER, corners);
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-0.5, -0.5, 1, 0.5, -0.5, 1, 0, 0.5, 1]), gl.STATIC_DRAW);
const position = gl.getAttribLocation(program, "position");
gl.vertexAttribPointer(position, 2, gl.FLOAT, false, 12, 0);
gl.enableVertexAttribArray(position);
const light = gl.getAttribLocation(program, "light");
gl.vertexAttribPointer(light, 1, gl.FLOAT, false, 12, 8);
gl.enableVertexAttribArray(light);
gl.uniform3f(gl.getUniformLocation(program, "color"), 1, 0.6, 0);
function draw(shift) {
  gl.uniform1f(gl.getUniformLocation(program, "shift"), shift);
  gl.clearColor(0, 0, 0.2, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
draw(0);
`;

export const orange = [255, 153, 0];
export const darkBlue = [0, 0, 51];

/** It moves right by half of the picture in each second, and starts again after two. */
export const sliding = `${triangle}requestAnimationFrame(function frame(now) {
  draw((now / 1000) % 2);
  requestAnimationFrame(frame);
});
`;

export function clearing(red, green, blue) {
  return `gl.clearColor(${red}, ${green}, ${blue}, 1);\ngl.clear(gl.COLOR_BUFFER_BIT);\n`;
}

export function lineWith(text, part) {
  return text.split("\n").findIndex((line) => line.includes(part)) + 1;
}

export function sceneTag(program, more = {}) {
  const json = JSON.stringify({ program, ...more }).replaceAll("<", "\\u003c");
  return `<script type="application/json">${json}</script>`;
}

/** Runs in the page. The colour at shares of a view's picture. */
export function colorOf(view, x = 0.5, y = 0.5) {
  const { width, height, data } = view.snapshot();
  const start = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
  return [...data.slice(start, start + 3)];
}

/** For a page's head. `outcome` gives "resolved", or the diagnostics of a rejection. */
export const helpers = `${colorOf}
  const outcome = (promise) => promise.then(() => "resolved", (error) => error.diagnostics);
  const frameCount = (view) => view.shadowRoot.querySelectorAll("iframe").length;`;
