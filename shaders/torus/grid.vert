attribute vec3 position;
attribute vec2 uv;
uniform mat4 projectionMatrix;
uniform mat4 modelViewMatrix;
varying vec2 vUv;

void main() {
  vUv = uv;
  vec4 point = modelViewMatrix * vec4(position, 1);
  gl_Position = projectionMatrix * point;
}
