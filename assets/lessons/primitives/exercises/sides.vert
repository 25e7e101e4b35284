attribute vec2 position;
uniform mat4 mvpMatrix;
varying vec2 vPosition;  // model space

void main() {
  vPosition = position;
  gl_Position = mvpMatrix * vec4(position, 0, 1);
}
