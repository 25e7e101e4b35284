attribute vec3 position;
uniform mat4 projectionMatrix;
uniform mat4 modelViewMatrix;
varying vec2 vUv;

void main() {
  vUv = position.xy + 0.5;
  vec4 point = modelViewMatrix * vec4(position, 1);
  gl_Position = projectionMatrix * point;
}
