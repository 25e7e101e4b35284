// The context holds all of GL's state.
const gl = canvas.getContext("webgl2");

// Red, green, blue and alpha, each from 0 to 1.
gl.clearColor(0.08, 0.2, 0.4, 1);
gl.clear(gl.COLOR_BUFFER_BIT);
