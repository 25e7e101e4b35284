attribute vec2 position;
attribute vec3 color;
uniform mat4 mvpMatrix;
varying vec3 vColor;

void main() {
  vColor = color;
  gl_Position = mvpMatrix * vec4(position, 0, 1);
}
