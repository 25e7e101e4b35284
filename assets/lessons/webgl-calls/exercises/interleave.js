const gl = canvas.getContext("webgl2");
gl.clearColor(0.08, 0.2, 0.4, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

const program = useStarProgram();
const xyz = gl.getAttribLocation(program, "position");
const rgb = gl.getAttribLocation(program, "color");

// Each vertex is six floats: x, y, z, r, g, b.
const vertices = new Float32Array(starVertices());
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);

const indices = [
  0, 1, 2,  0, 2, 3,  0, 3, 4,  0, 4, 5,   0, 5, 6,
  0, 6, 7,  0, 7, 8,  0, 8, 9,  0, 9, 10,  0, 10, 1,
];

// 1. Have both attributes read the buffer.
gl.vertexAttribPointer(xyz, 3, gl.FLOAT, false, 24, 0);
gl.enableVertexAttribArray(xyz);
gl.vertexAttribPointer(rgb, 3, gl.FLOAT, false, 24, 12);
gl.enableVertexAttribArray(rgb);

// 2. Put the indices in a buffer of their own.
const slot = gl.ELEMENT_ARRAY_BUFFER;
const shorts = new Uint16Array(indices);
gl.bindBuffer(slot, gl.createBuffer());
gl.bufferData(slot, shorts, gl.STATIC_DRAW);

// 3. Draw the star.
gl.drawElements(gl.TRIANGLES, 30, gl.UNSIGNED_SHORT, 0);

// Nothing below here needs to change.

// The raised middle, then ten corners round the edge.
function starVertices() {
  return [
    // x      y    z    r    g    b
     0.00,  0.00, 0.3, 1.0, 1.0, 0.9,
     0.00,  0.95, 0.0, 1.0, 0.8, 0.2,
    -0.26,  0.36, 0.0, 1.0, 0.5, 0.3,
    -0.90,  0.29, 0.0, 1.0, 0.2, 0.4,
    -0.42, -0.14, 0.0, 0.8, 0.3, 0.7,
    -0.56, -0.77, 0.0, 0.6, 0.4, 1.0,
     0.00, -0.44, 0.0, 0.3, 0.6, 0.9,
     0.56, -0.77, 0.0, 0.0, 0.8, 0.8,
     0.42, -0.14, 0.0, 0.3, 0.9, 0.6,
     0.90,  0.29, 0.0, 0.6, 0.9, 0.3,
     0.26,  0.36, 0.0, 0.9, 0.9, 0.3,
  ];
}

function useStarProgram() {
  const program = link(
    `#version 300 es
    in vec3 position; // In model space.
    in vec3 color;
    uniform vec2 fit;
    out vec3 place;
    out vec3 tint;
    void main() {
      place = position;
      tint = color;
      vec2 centred = position.xy - vec2(0, 0.09);
      gl_Position = vec4(centred * fit, 0, 1);
    }`,
    `#version 300 es
    precision highp float;
    in vec3 place;
    in vec3 tint;
    out vec4 pixel;
    void main() {
      // Each face is lit by the way that it slopes.
      vec3 n = normalize(cross(dFdx(place), dFdy(place)));
      float light = 0.85 + 0.3 * (n.y - n.x);
      pixel = vec4(tint * light, 1);
    }`,
  );
  gl.useProgram(program);
  const { width, height } = canvas;
  const side = Math.min(width, height);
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
