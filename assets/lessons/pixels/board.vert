#version 300 es
in vec3 position;
in vec2 uv;
uniform mat4 mvpMatrix;
out vec2 vUv;
out vec3 timesW;

void main() {
  gl_Position = mvpMatrix * vec4(position, 1.0);
  vUv = uv;
  // The GPU will divide by w. Multiplying by it
  // here cancels that, to make the affine board.
  timesW = vec3(uv, 1.0) * gl_Position.w;
}
