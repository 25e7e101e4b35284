class Mat3Stack {
  matrices = [identity()];

  // Gives the matrix on top.
  top() {
    return identity();
  }
  // Adds a copy of the top.
  push() {}
  // Throws the top away.
  pop() {}
  // Makes the top into top · matrix.
  multiply(matrix) {}
}

// Draws a body, and all that hangs from it.
function walk(body, stack) {
  drawDisc(stack.top(), body.color);
}

// Nothing below here needs to change.

// A matrix is nine numbers, column by column.
function identity() {
  return [1, 0, 0, 0, 1, 0, 0, 0, 1];
}

function translation(x, y) {
  return [1, 0, 0, 0, 1, 0, x, y, 1];
}

function rotation(radians) {
  const [c, s] = [Math.cos(radians), Math.sin(radians)];
  return [c, s, 0, -s, c, 0, 0, 0, 1];
}

function scaling(factor) {
  return [factor, 0, 0, 0, factor, 0, 0, 0, 1];
}

// Changes a into a · b, and returns a.
function multiplyBy(a, b) {
  const product = a.map((_, i) => {
    const row = i % 3;
    const term = (k) => a[row + 3 * k] * b[i - row + k];
    return term(0) + term(1) + term(2);
  });
  return Object.assign(a, product);
}

// The Sun and all that hangs from it, at t seconds.
function mobileAt(t) {
  const body = (angle, distance, radius, color, list) => {
    const satellites = list ?? [];
    return { angle, distance, radius, color, satellites };
  };
  return body(8 * t, 0, 1.3, [1, 0.78, 0.24], [
    body(25 + 10 * t, 4.9, 0.75, [0.25, 0.53, 0.96], [
      body(70 + 40 * t, 1.6, 0.36, [0.84, 0.85, 0.89], [
        body(40 + 70 * t, 0.6, 0.15, [1, 0.56, 0.42]),
      ]),
    ]),
    body(250 + 25 * t, 2, 0.45, [0.94, 0.81, 0.6]),
    body(165 + 10 * t, 4.9, 0.65, [0.93, 0.42, 0.3], [
      body(100 + 55 * t, 1.1, 0.26, [0.79, 0.7, 0.61]),
      body(300 - 35 * t, 1.8, 0.3, [0.62, 0.89, 1]),
    ]),
  ]);
}

const uniforms = setUp();

function frame(milliseconds) {
  const sun = mobileAt(milliseconds / 1000);
  gl.clear(gl.COLOR_BUFFER_BIT);
  for (const planet of sun.satellites) drawOrbit(planet);
  walk(sun, new Mat3Stack());
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

function drawOrbit({ distance }) {
  const matrix = scaling(distance);
  gl.uniformMatrix3fv(uniforms.world, false, matrix);
  gl.uniform3f(uniforms.color, 0.25, 0.3, 0.45);
  gl.drawArrays(gl.LINE_LOOP, 0, 64);
}

// A disc of radius 1, at the origin of a system.
function drawDisc(matrix, color) {
  gl.uniformMatrix3fv(uniforms.world, false, matrix);
  gl.uniform3fv(uniforms.color, color);
  gl.drawArrays(gl.TRIANGLE_FAN, 0, 64);
}

// Pixels to one unit of the world.
function pixelsPerUnit() {
  const { width, height } = canvas;
  return Math.min(width / 14.6, height / 14.6);
}

function setUp() {
  const program = link(
    `attribute vec2 corner; // In the shape's system.
    uniform mat3 world;
    uniform vec2 zoom;
    varying vec2 vLocal;
    void main() {
      vLocal = corner;
      vec2 p = (world * vec3(corner, 1.0)).xy;
      gl_Position = vec4(zoom * p, 0.0, 1.0);
    }`,
    `precision mediump float;
    uniform vec3 color;
    varying vec2 vLocal;
    void main() {
      // A dark spot lies along the shape's own x axis.
      float d = distance(vLocal, vec2(0.55, 0.0));
      float spot = 1.0 - smoothstep(0.19, 0.22, d);
      float rim = dot(vLocal, vLocal);
      float light = 1.05 - 0.25 * (spot + rim * rim);
      gl_FragColor = vec4(light * color, 1.0);
    }`,
  );
  const corners = [];
  for (let i = 0; i < 64; i++) {
    const around = (i * Math.PI) / 32;
    corners.push(Math.cos(around), Math.sin(around));
  }
  feed(program, "corner", 2, corners);
  gl.useProgram(program);
  const at = (name) =>
    gl.getUniformLocation(program, name);
  const zoom = 2 * pixelsPerUnit();
  const { width, height } = canvas;
  gl.uniform2f(at("zoom"), zoom / width, zoom / height);
  gl.clearColor(0.04, 0.055, 0.11, 1);
  return { world: at("world"), color: at("color") };
}

function feed(program, name, size, numbers) {
  const data = new Float32Array(numbers);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
  const at = gl.getAttribLocation(program, name);
  gl.vertexAttribPointer(at, size, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(at);
}

function link(vertexSource, fragmentSource) {
  const program = gl.createProgram();
  const attach = (type, source) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, vertexSource);
  attach(gl.FRAGMENT_SHADER, fragmentSource);
  gl.linkProgram(program);
  return program;
}
