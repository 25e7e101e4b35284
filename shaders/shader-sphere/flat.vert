attribute vec3 position;
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;

void main() {
  vec3 point = position;
  gl_Position = projectionMatrix *
      modelViewMatrix * vec4(point, 1.0);
}
