attribute vec3 position;
uniform mat4 projectionMatrix;

void main() {
  vec4 point = vec4(position, 1.0);
  gl_Position = projectionMatrix * point;
}
