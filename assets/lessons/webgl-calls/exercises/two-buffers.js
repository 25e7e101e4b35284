const gl = canvas.getContext("webgl2");
gl.clearColor(0.08, 0.2, 0.4, 1);

const program = useShapeProgram();
const xy = gl.getAttribLocation(program, "position");
const shift = gl.getUniformLocation(program, "shift");
const tint = gl.getUniformLocation(program, "tint");
const orange = [1, 0.55, 0.2];
const cream = [1, 0.97, 0.88];

// Each buffer holds 12 vertices of two floats: x, y.
const boat = makeBuffer(boatVertices());
const sun = makeBuffer(sunVertices());

gl.bindBuffer(gl.ARRAY_BUFFER, sun);
gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 0, 0);
gl.enableVertexAttribArray(xy);

// This runs for each frame.
function draw(sunAt, boatAt) {
  gl.clear(gl.COLOR_BUFFER_BIT);

  // The sun.
  gl.bindBuffer(gl.ARRAY_BUFFER, sun);
  gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 0, 0);
  gl.uniform2fv(shift, sunAt);
  gl.uniform3fv(tint, orange);
  gl.drawArrays(gl.TRIANGLES, 0, 12);

  // Draw the boat here.
  gl.bindBuffer(gl.ARRAY_BUFFER, boat);
  gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 0, 0);
  gl.uniform2fv(shift, boatAt);
  gl.uniform3fv(tint, cream);
  gl.drawArrays(gl.TRIANGLES, 0, 12);
}

// Nothing below here needs to change.

function frame(milliseconds) {
  const t = milliseconds / 1000;
  draw(
    [0.35, 0.25 + 0.05 * Math.sin(t)],
    [-0.25 + 0.2 * Math.sin(t), 0.03 * Math.sin(3 * t)],
  );
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

function makeBuffer(numbers) {
  const data = new Float32Array(numbers);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
  return buffer;
}

// Two sails, then the two halves of the hull.
function boatVertices() {
  return [
     0.03, -0.45,   0.60, -0.45,   0.03,  0.70,
    -0.03, -0.45,  -0.03,  0.45,  -0.50, -0.45,
    -0.65, -0.52,  -0.40, -0.80,   0.45, -0.80,
    -0.65, -0.52,   0.45, -0.80,   0.70, -0.52,
  ];
}

// Four triangles, each turned from the one before.
function sunVertices() {
  const hours = [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11];
  return hours.flatMap((hour) => {
    const angle = (hour * Math.PI) / 6;
    return [0.6 * Math.cos(angle), 0.6 * Math.sin(angle)];
  });
}

function useShapeProgram() {
  const program = link(
    `#version 300 es
    in vec2 position; // In model space.
    uniform vec2 shift;
    uniform vec2 fit;
    void main() {
      gl_Position = vec4((position + shift) * fit, 0, 1);
    }`,
    `#version 300 es
    precision mediump float;
    uniform vec3 tint;
    out vec4 pixel;
    void main() {
      pixel = vec4(tint, 1);
    }`,
  );
  gl.useProgram(program);
  const { width, height } = canvas;
  const side = Math.min(width / 1.2, height);
  const fit = gl.getUniformLocation(program, "fit");
  gl.uniform2f(fit, side / width, side / height);
  return program;
}

function link(vertex, fragment) {
  const program = gl.createProgram();
  const attach = (type, text) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, vertex);
  attach(gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(program);
  return program;
}
