attribute vec3 position;  // model space
attribute vec3 normal;    // model space
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
varying vec3 vNormal;

void main() {
  vNormal = normal;
  gl_Position = projectionMatrix *
      modelViewMatrix * vec4(position, 1.0);
}
