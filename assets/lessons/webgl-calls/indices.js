const gl = canvas.getContext("webgl2");
gl.clearColor(0.08, 0.2, 0.4, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

const program = link(vertexText(), fragmentText());
gl.useProgram(program);

const fit = gl.getUniformLocation(program, "fit");
const turn = gl.getUniformLocation(program, "turn");
const { width, height } = canvas;
const side = Math.min(width, height);
gl.uniform2f(fit, side / width, side / height);
gl.uniform1f(turn, -0.4);

setVertices([
  // x     y    r    g    b
   0.0,  0.3, 1.0, 1.0, 0.9, // 0 middle
   0.0,  0.9, 1.0, 0.8, 0.2, // 1 top
  -0.6,  0.3, 1.0, 0.2, 0.4, // 2 left
   0.0, -0.9, 0.6, 0.4, 1.0, // 3 bottom
   0.6,  0.3, 0.0, 0.8, 0.8, // 4 right
]);
// Three vertex numbers for each triangle.
setIndices([0, 1, 2,  0, 2, 3,  0, 3, 4,  0, 4, 1]);

gl.drawElements(gl.TRIANGLES, 12, gl.UNSIGNED_SHORT, 0);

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
  gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 20, 0);
  gl.enableVertexAttribArray(xy);
  const rgb = gl.getAttribLocation(program, "color");
  gl.vertexAttribPointer(rgb, 3, gl.FLOAT, false, 20, 8);
  gl.enableVertexAttribArray(rgb);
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
    uniform vec2 fit;
    uniform float turn;
    out vec3 tint;
    void main() {
      tint = color;
      float c = cos(turn), s = sin(turn);
      vec2 turned = mat2(c, s, -s, c) * position;
      gl_Position = vec4(turned * fit, 0, 1);
    }`;
}

function fragmentText() {
  return `#version 300 es
    precision mediump float;
    in vec3 tint;
    out vec4 pixel;
    void main() {
      pixel = vec4(tint, 1);
    }`;
}
