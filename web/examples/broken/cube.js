// What the four broken pages share. There is no slip in this file.

globalThis.cube = {
  /** 36 vertices, each of eight floats: x, y, z; red, green, blue; u, v. */
  vertices() {
    const colors = [
      [0.95, 0.4, 0.35],
      [0.35, 0.8, 0.5],
      [0.4, 0.6, 1],
    ];
    const corners = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1];
    const numbers = [];
    for (const [axis, color] of colors.entries()) {
      for (const side of [-1, 1]) {
        for (let i = 0; i < corners.length; i += 2) {
          const [u, v] = corners.slice(i, i + 2);
          const position = [];
          position[axis] = side;
          position[(axis + 1) % 3] = side * (2 * u - 1);
          position[(axis + 2) % 3] = 2 * v - 1;
          numbers.push(...position, ...color, u, v);
        }
      }
    }
    return new Float32Array(numbers);
  },

  program(gl, vertexSource, fragmentSource) {
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertexSource],
      [gl.FRAGMENT_SHADER, fragmentSource],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    return program;
  },

  /** A perspective of 45°, from 0.1 to 100 away. */
  projection(canvas) {
    const [focal, near, far] = [1 / Math.tan(Math.PI / 8), 0.1, 100];
    const matrix = new Float32Array(16);
    matrix[0] = (focal * canvas.height) / canvas.width;
    matrix[5] = focal;
    matrix[10] = (near + far) / (near - far);
    matrix[11] = -1;
    matrix[14] = (2 * near * far) / (near - far);
    return matrix;
  },

  /** Turns the cube as time goes by, and moves it along z. */
  modelView(milliseconds, z) {
    const turned = new DOMMatrix().translate(0, 0, z).rotate(25, 0, 0);
    return turned.rotate(0, 30 + milliseconds / 40, 0).toFloat32Array();
  },
};
