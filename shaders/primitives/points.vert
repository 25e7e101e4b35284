attribute vec2 position;
attribute vec3 color;
uniform mat4 mvpMatrix;
uniform float pointSize;
uniform float pixelRatio;
varying vec3 vColor;

void main() {
  vColor = color;
  gl_Position = mvpMatrix * vec4(position, 0, 1);
  // In the screen's own pixels.
  gl_PointSize = pointSize * pixelRatio;
}
