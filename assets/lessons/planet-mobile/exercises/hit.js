// `matrix` takes the shape's own system to the world.
// `point` is [x, y], in the world.
function isInside(matrix, point) {
  const [x, y] = point;
  const [u, v] = transform(inverse(matrix), [x, y, 1]);
  return u * u + v * v <= 1;
}

// Nothing below here needs to change.

// m · [x, y, w]. A matrix goes column by column.
function transform(m, [x, y, w]) {
  const row = (i) =>
    m[i] * x + m[i + 3] * y + m[i + 6] * w;
  return [row(0), row(1), row(2)];
}

// For a matrix whose bottom row is 0, 0, 1.
function inverse([a, b, , c, d, , x, y]) {
  const k = 1 / (a * d - b * c);
  return [
    k * d, -k * b, 0,
    -k * c, k * a, 0,
    k * (c * y - d * x), k * (b * x - a * y), 1,
  ];
}

// translate · rotate · scale
function pose(x, y, radians, wide, tall) {
  const [c, s] = [Math.cos(radians), Math.sin(radians)];
  return [
    wide * c, wide * s, 0,
    -tall * s, tall * c, 0,
    x, y, 1,
  ];
}

// Each one's world matrix and colour, at t seconds.
function shapesAt(t) {
  return [
    [pose(-2, 0.9, 0.1 * t, 1.6, 1.6), [1, 0.7, 0.2]],
    [pose(2.1, 1, 0.6 + t / 4, 1.9, 0.8), [0.3, 0.55, 1]],
    [pose(0, -1.7, 0.3 - t / 3, 1.3, 0.5), [1, 0.4, 0.3]],
    [pose(3, -2, 2 + t / 2, 0.8, 0.6), [0.35, 0.8, 0.55]],
    [pose(-3, -2, -t / 2, 0.5, 0.5), [0.7, 0.55, 1]],
  ];
}

const uniforms = setUp();
let click = [2.5, 1.4]; // In the world.

canvas.addEventListener("pointerdown", (event) => {
  const { clientWidth, clientHeight } = canvas;
  const density = canvas.width / clientWidth;
  const unit = pixelsPerUnit() / density;
  click = [
    (event.offsetX - clientWidth / 2) / unit,
    (clientHeight / 2 - event.offsetY) / unit,
  ];
});

function frame(milliseconds) {
  const shapes = shapesAt(milliseconds / 1000);
  gl.clear(gl.COLOR_BUFFER_BIT);
  for (const [matrix, color] of shapes) {
    const isHit = isInside([...matrix], [...click]);
    const lit = color.map((each) => 0.35 + 0.65 * each);
    const dim = color.map((each) => 0.6 * each);
    drawDisc(matrix, isHit ? lit : dim);
  }
  drawDisc(pose(...click, 0, 0.13, 0.13), [0, 0, 0]);
  drawDisc(pose(...click, 0, 0.09, 0.09), [2, 2, 2]);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

// A disc of radius 1, at the origin of a system.
function drawDisc(matrix, color) {
  gl.uniformMatrix3fv(uniforms.world, false, matrix);
  gl.uniform3fv(uniforms.color, color);
  gl.drawArrays(gl.TRIANGLE_FAN, 0, 64);
}

// Pixels to one unit of the world.
function pixelsPerUnit() {
  const { width, height } = canvas;
  return Math.min(width / 8.8, height / 6.6);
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
