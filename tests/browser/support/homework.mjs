// A student's page that works, and ways to break it. A comment such as "// @draw" names a line.
import assert from "node:assert/strict";
import { rgbaPng } from "./pictures.mjs";

export const side = 100;
/** Red, green, blue and yellow, from the top left. */
export const wall = rgbaPng(64, 64, (x, y) =>
  y < 32
    ? x < 32
      ? [255, 0, 0, 255]
      : [0, 255, 0, 255]
    : x < 32
      ? [0, 0, 255, 255]
      : [255, 255, 0, 255],
);

/** The picture is on a square over the middle half of the canvas, at four fifths of its brightness. */
export const homework = `const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl", { stencil: true });
function compile(type, source) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source);
  gl.compileShader(shader); // @compile
  return shader;
}
const program = gl.createProgram();
gl.attachShader(program, compile(gl.VERTEX_SHADER, \`attribute vec3 a_position; attribute vec2 a_uv;
  uniform mat4 u_matrix; varying vec2 v_uv;
  void main() { v_uv = a_uv; gl_Position = u_matrix * vec4(a_position, 1.0); }\`));
gl.attachShader(program, compile(gl.FRAGMENT_SHADER, \`precision mediump float;
  uniform sampler2D u_wall; uniform vec4 u_tint; varying vec2 v_uv;
  void main() { gl_FragColor = texture2D(u_wall, v_uv) * u_tint; }\`));
gl.linkProgram(program); // @link
gl.useProgram(program); // @use
const corners = [-1, -1, 0, 0, 0, 1, -1, 0, 1, 0, 1, 1, 0, 1, 1, -1, 1, 0, 0, 1];
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer()); // @bind
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STATIC_DRAW); // @data
gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array([0, 1, 2, 0, 2, 3]), gl.STATIC_DRAW);
const position = gl.getAttribLocation(program, "a_position"); // @attribute
gl.enableVertexAttribArray(position); // @enable
gl.vertexAttribPointer(position, 3, gl.FLOAT, false, 20, 0); // @pointer
const uv = gl.getAttribLocation(program, "a_uv");
gl.enableVertexAttribArray(uv);
gl.vertexAttribPointer(uv, 2, gl.FLOAT, false, 20, 12); // @uv
const matrix = gl.getUniformLocation(program, "u_matrix"); // @uniform
gl.uniform4f(gl.getUniformLocation(program, "u_tint"), 0.8, 0.8, 0.8, 1); // @tint
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
const image = new Image();
image.onload = () => {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image); // @upload
  gl.generateMipmap(gl.TEXTURE_2D); // @mipmaps
};
image.src = "wall.png"; // @source
gl.enable(gl.DEPTH_TEST);
gl.clearColor(0.2, 0.2, 0.2, 1); // @setup
let frames = 0;
function draw() {
  frames++;
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT); // @clear
  gl.uniformMatrix4fv(matrix, false, [0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]); // @matrix
  gl.drawElements(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, 0); // @draw
  requestAnimationFrame(draw); // @next
}
requestAnimationFrame(draw);
`;

export function lineOf(name, script = homework) {
  const index = script.split("\n").findIndex((line) => line.endsWith(`// @${name}`));
  assert.ok(index >= 0, name);
  return index + 1;
}

/** These keep every line where it is. */
export const replacing = (from, to) => (script) => {
  assert.ok(script.includes(from), from);
  return script.replace(from, to);
};
export const without = (name) => (script) =>
  script.replace(new RegExp(`.*(// @${name})$`, "m"), "$1");
export const after = (name, code) => replacing(`// @${name}\n`, `${code} // @${name}\n`);

export function pageOf({ debug = "/glassbox-debug.js", head = "", script = "main.js" } = {}) {
  return `<!doctype html><html lang="en"><title>Homework</title>${debug && `<script src="${debug}"></script>`}${head}
    <body style="margin: 0"><main><h1 hidden>Homework</h1><canvas width="${side}" height="${side}" style="display: block"></canvas></main><script src="${script}"></script>`;
}

let folders = 0;

/** Serves a script with its page and its picture, and gives the page's address. */
export function serveHomework(server, script, { picture, headers, ...options } = {}) {
  const folder = `/homework-${++folders}`;
  server.add(`${folder}/main.js`, script);
  server.add(`${folder}/wall.png`, wall, picture);
  return server.add(`${folder}/index.html`, pageOf(options), { headers });
}

/** For a page that is meant to be broken. `said` collects what Glassbox prints. */
export async function openBroken(browser, t, address, options) {
  const page = await browser.open(t, browser.server.add("/empty.html", ""), {
    isBroken: true,
    ...options,
  });
  page.said = [];
  page.on(
    "console",
    (message) => message.text().startsWith("Glassbox") && page.said.push(message.text()),
  );
  if (address) await page.goto(address);
  return page;
}

export const explain = (page) => page.evaluate(() => glassboxDebug().explain());
export const bytesAt = (page, x, y) =>
  page.evaluate(
    async ([x, y]) =>
      (await glassboxDebug().probe(x, y))?.color.map((each) => Math.round(255 * each)),
    [x, y],
  );
