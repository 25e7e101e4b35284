const gl = canvas.getContext("webgl2");
gl.clearColor(0.08, 0.2, 0.4, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

const program = link(vertexText(), fragmentText());
gl.useProgram(program);

// x and y for each corner of two triangles.
setVertices([
   0.0,  0.9,
  -0.6,  0.3,
   0.0, -0.9,

   0.0,  0.9,
   0.0, -0.9,
   0.6,  0.3,
]);

gl.drawArrays(gl.TRIANGLES, 0, 6);

function setVertices(numbers) {
  // Copy the numbers into a buffer.
  const data = new Float32Array(numbers);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);

  // Tell the attribute how to read them.
  const xy = gl.getAttribLocation(program, "position");
  gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(xy);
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
    void main() {
      gl_Position = vec4(position, 0, 1);
    }`;
}

function fragmentText() {
  return `#version 300 es
    precision mediump float;
    out vec4 pixel;
    void main() {
      pixel = vec4(1, 0.8, 0.4, 1);
    }`;
}
