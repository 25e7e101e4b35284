attribute vec3 position;
uniform mat4 projectionMatrix;
varying vec2 vUv;

void main() {
  vUv = position.xy + 0.5;
  vec4 point = vec4(position, 1.0);
  gl_Position = projectionMatrix * point;
}
