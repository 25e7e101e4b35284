// Axes, arrows and other guides. They arrive already projected.
attribute vec3 ndc;
attribute vec4 color;

varying vec4 vColor;

void main() {
  vColor = color;
  gl_Position = vec4(ndc, 1.0);
}
