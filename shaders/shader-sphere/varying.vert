attribute vec3 position;
attribute vec3 normal;
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
varying vec3 vNormal;

void main() {
  vNormal = normal;
  vec3 point = position;
  gl_Position = projectionMatrix *
      modelViewMatrix * vec4(point, 1.0);
}
