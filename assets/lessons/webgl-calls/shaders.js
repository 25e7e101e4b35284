const gl = canvas.getContext("webgl2");
gl.clearColor(0.08, 0.2, 0.4, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

// Build a program, choose it, and draw with it.
const program = link(vertexText(), fragmentText());
gl.useProgram(program);

gl.drawArrays(gl.TRIANGLES, 0, 3);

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
    const vec2 corners[3] = vec2[](
      vec2(0, 0.8), vec2(-0.7, -0.8), vec2(0.7, -0.8));
    void main() {
      gl_Position = vec4(corners[gl_VertexID], 0, 1);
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
