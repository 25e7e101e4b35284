let isTurning = true;
let isBouncing = true;
let tilt = -20; // About x, in degrees.

// Make the Pause button here.
const button = document.createElement("button");
button.textContent = "Pause";
button.addEventListener("click", () => {
  isTurning = !isTurning;
});
document.body.append(button);

// Listen for the keys here.
window.addEventListener("keydown", (event) => {
  if (event.key === "p") isBouncing = !isBouncing;
  if (event.key === "ArrowUp") tilt -= 30;
  if (event.key === "ArrowDown") tilt += 30;
});

// Nothing below here needs to change.

const drawRing = makeRing();
let turn = 25; // About y, in degrees.
let bounceTime = 0.6;
let lastTime = 0;

function frame(milliseconds) {
  const seconds = (milliseconds - lastTime) / 1000;
  lastTime = milliseconds;
  if (isTurning) turn += 50 * seconds;
  if (isBouncing) bounceTime += seconds;
  // Each bounce is a parabola, and takes 1.8 seconds.
  const t = (bounceTime / 1.8) % 1;
  drawRing(tilt, turn, 3.6 * t * (1 - t) - 0.45);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

function makeRing() {
  const program = link(
    `attribute vec2 angles; // Round the ring and tube.
    uniform vec3 pose; // Tilt, turn and height.
    uniform vec2 zoom;
    varying vec3 vNormal; // In eye space.
    varying float vAround;
    vec3 turned(vec3 p) {
      vec2 c = cos(radians(pose.xy));
      vec2 s = sin(radians(pose.xy));
      p.zx = mat2(c.y, s.y, -s.y, c.y) * p.zx;
      p.yz = mat2(c.x, s.x, -s.x, c.x) * p.yz;
      return p;
    }
    void main() {
      vec3 spoke = vec3(cos(angles.x), sin(angles.x), 0);
      vec3 normal = cos(angles.y) * spoke;
      normal.z = sin(angles.y);
      vNormal = turned(normal);
      vAround = angles.x;
      vec3 p = turned(spoke + 0.4 * normal);
      p += vec3(0.0, pose.z, -7.0); // In eye space.
      gl_Position = vec4(zoom * p.xy, -p.z - 2.0, -p.z);
    }`,
    `precision mediump float;
    varying vec3 vNormal;
    varying float vAround;
    void main() {
      vec3 n = normalize(vNormal);
      vec3 l = normalize(vec3(1.0, 1.5, 2.0));
      vec3 h = normalize(l + vec3(0.0, 0.0, 1.0));
      float band = cos(5.0 * vAround);
      vec3 rgb = mix(
        vec3(0.15, 0.7, 0.55), vec3(1.0, 0.8, 0.35),
        smoothstep(0.5, 0.6, band));
      rgb *= 0.3 + 0.7 * max(0.0, dot(n, l));
      rgb += 0.5 * pow(max(0.0, dot(n, h)), 40.0);
      gl_FragColor = vec4(rgb, 1.0);
    }`,
  );
  const angles = ringStrip(60, 20);
  const count = angles.length / 2;
  feed(program, "angles", 2, angles);
  gl.useProgram(program);
  const at = (name) =>
    gl.getUniformLocation(program, name);
  const { width, height } = canvas;
  const zoom = 3.3 * Math.min(width, height);
  gl.uniform2f(at("zoom"), zoom / width, zoom / height);
  gl.enable(gl.DEPTH_TEST);
  gl.clearColor(0.05, 0.067, 0.098, 1);
  const poseAt = at("pose");
  return (...pose) => {
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniform3fv(poseAt, pose);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, count);
  };
}

// The two angles of each vertex, in radians.
function ringStrip(slices, sides) {
  const shares = [];
  for (let i = 0; i < slices; i++) {
    for (let j = 0; j <= sides; j++) {
      shares.push(i / slices, j / sides);
      shares.push((i + 1) / slices, j / sides);
    }
  }
  return shares.map((share) => 2 * Math.PI * share);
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
