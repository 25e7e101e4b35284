attribute vec3 position;  // model space
attribute vec3 normal;    // model space, of length 1
attribute float displacement;
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform float amplitude;
varying vec3 vNormal;

void main() {
  vNormal = normal;
  // Move the vertex along its normal here.
  vec3 point = position;
  gl_Position = projectionMatrix *
      modelViewMatrix * vec4(point, 1.0);
}
