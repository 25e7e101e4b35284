#version 300 es
in vec2 position;
uniform mat4 mvpMatrix;
uniform float tiling;
out vec2 vUv;
out vec4 clip;

void main() {
  vUv = tiling * position;
  clip = mvpMatrix * vec4(position, 0.0, 1.0);
  gl_Position = clip;
}
