const program = makeProgram();
const corners = [0, 1, 0, 1, 0, 0, -1, 0, 0];
const matrix = makeMatrix();
const amber = [1, 0.7, 0.2];

gl.clearColor(0.05, 0.08, 0.16, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

// 1. Put the corners in a buffer.


// 2. Have the attribute `position` read that buffer.


// 3. Use the program, and set its two uniforms.


// 4. Draw the triangle.


// Nothing below here needs to change.

function makeProgram() {
  return link(
    `attribute vec3 position; // In model space.
    uniform mat4 mvpMatrix;
    void main() {
      gl_Position = mvpMatrix * vec4(position, 1.0);
    }`,
    `precision mediump float;
    uniform vec3 tint;
    void main() {
      gl_FragColor = vec4(tint, 1.0);
    }`,
  );
}

// Projection, view and model in one, column by column.
// The eye is at (0, 0.5, 3), and looks along -z.
function makeMatrix() {
  const { width, height } = canvas;
  const zoom = 2.4 * Math.min(width, 1.4 * height);
  const [x, y] = [zoom / width, zoom / height];
  return [
    x, 0, 0, 0,
    0, y, 0, 0,
    0, 0, -1.002, -1,
    0, -0.5 * y, 2.806, 3,
  ];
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
