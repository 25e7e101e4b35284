const gl = canvas.getContext("webgl2");
gl.clearColor(0.08, 0.2, 0.4, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

const program = link(vertexText(), fragmentText());
gl.useProgram(program);

const fit = gl.getUniformLocation(program, "fit");
const turn = gl.getUniformLocation(program, "turn");
const shift = gl.getUniformLocation(program, "shift");
const { width, height } = canvas;
const side = Math.min(width / 1.7, height);
gl.uniform2f(fit, side / width, side / height);

// Each shape gets a vertex array of its own.
const kite = gl.createVertexArray();
gl.bindVertexArray(kite);
setVertices([
  // x     y    r    g    b    u    v
   0.0,  0.3, 1.0, 1.0, 0.9, 0.5, 0.5,
   0.0,  0.9, 1.0, 0.8, 0.2, 0.0, 0.0,
  -0.6,  0.3, 1.0, 0.2, 0.4, 0.0, 1.0,
   0.0, -0.9, 0.6, 0.4, 1.0, 1.0, 1.0,
   0.6,  0.3, 0.0, 0.8, 0.8, 1.0, 0.0,
]);
setIndices([0, 1, 2,  0, 2, 3,  0, 3, 4,  0, 4, 1]);

const bow = gl.createVertexArray();
gl.bindVertexArray(bow);
setVertices(bowVertices());
setIndices([0, 1, 2,  0, 3, 4,  0, 5, 6]);

setTexture(paintCloth());

draw();

function draw() {
  let [x, y, angle] = [0.75, 0.18, -0.8];
  gl.bindVertexArray(kite);
  drawAt(x, y, angle, 12);

  // Go to the kite's tip, then down the tail.
  x += 0.9 * Math.sin(angle);
  y -= 0.9 * Math.cos(angle);
  gl.bindVertexArray(bow);
  for (let i = 0; i < 6; i++) {
    angle = -1.6 + 0.6 * Math.cos(0.8 * i);
    x += 0.28 * Math.sin(angle);
    y -= 0.28 * Math.cos(angle);
    drawAt(x, y, angle, 9);
  }
}

function drawAt(x, y, angle, count) {
  gl.uniform2f(shift, x, y);
  gl.uniform1f(turn, angle);
  const type = gl.UNSIGNED_SHORT;
  gl.drawElements(gl.TRIANGLES, count, type, 0);
}

function setTexture(picture) {
  gl.activeTexture(gl.TEXTURE1);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA,
    gl.RGBA, gl.UNSIGNED_BYTE, picture);
  gl.generateMipmap(gl.TEXTURE_2D);

  const cloth = gl.getUniformLocation(program, "cloth");
  gl.uniform1i(cloth, 1);
}

function setIndices(numbers) {
  const data = new Uint16Array(numbers);
  const target = gl.ELEMENT_ARRAY_BUFFER;
  gl.bindBuffer(target, gl.createBuffer());
  gl.bufferData(target, data, gl.STATIC_DRAW);
}

function setVertices(numbers) {
  const data = new Float32Array(numbers);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);

  const xy = gl.getAttribLocation(program, "position");
  gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 28, 0);
  gl.enableVertexAttribArray(xy);
  const rgb = gl.getAttribLocation(program, "color");
  gl.vertexAttribPointer(rgb, 3, gl.FLOAT, false, 28, 8);
  gl.enableVertexAttribArray(rgb);
  const uv = gl.getAttribLocation(program, "uv");
  gl.vertexAttribPointer(uv, 2, gl.FLOAT, false, 28, 20);
  gl.enableVertexAttribArray(uv);
}

function link(vertex, fragment) {
  const program = gl.createProgram();
  compile(program, gl.VERTEX_SHADER, vertex);
  compile(program, gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    console.log(gl.getProgramInfoLog(program));
  return program;
}

function compile(program, type, text) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, text);
  gl.compileShader(shader);
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
    console.log(gl.getShaderInfoLog(shader));
  gl.attachShader(program, shader);
}

function vertexText() {
  return `#version 300 es
    in vec2 position;
    in vec3 color;
    in vec2 uv;
    uniform vec2 fit;
    uniform float turn;
    uniform vec2 shift;
    out vec3 tint;
    out vec2 spot;
    void main() {
      tint = color;
      spot = uv;
      float c = cos(turn), s = sin(turn);
      vec2 turned = mat2(c, s, -s, c) * position;
      gl_Position = vec4((turned + shift) * fit, 0, 1);
    }`;
}

function fragmentText() {
  return `#version 300 es
    precision mediump float;
    in vec3 tint;
    in vec2 spot;
    uniform sampler2D cloth;
    out vec4 pixel;
    void main() {
      pixel = vec4(tint, 1) * texture(cloth, spot);
    }`;
}

// Four by four squares, light and dark by turns.
function paintCloth() {
  const picture = document.createElement("canvas");
  picture.width = picture.height = 256;
  const pen = picture.getContext("2d");
  for (let row = 0; row < 4; row++) {
    for (let col = 0; col < 4; col++) {
      pen.fillStyle = (row + col) % 2 ? "#bbe" : "#fff";
      pen.fillRect(64 * col, 64 * row, 64, 64);
    }
  }
  return picture;
}

// A knot, two wings and a piece of string. All of them
// read one white spot of the cloth.
function bowVertices() {
  return [
     0.00,  0.00, 1.0, 1.0, 0.9, 0.1, 0.1,
    -0.15,  0.07, 1.0, 0.2, 0.4, 0.1, 0.1,
    -0.15, -0.07, 1.0, 0.6, 0.2, 0.1, 0.1,
     0.15, -0.07, 0.6, 0.4, 1.0, 0.1, 0.1,
     0.15,  0.07, 0.0, 0.8, 0.8, 0.1, 0.1,
     0.01,  0.28, 1.0, 1.0, 0.9, 0.1, 0.1,
    -0.01,  0.28, 1.0, 1.0, 0.9, 0.1, 0.1,
  ];
}
