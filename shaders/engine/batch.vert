// Large discs, rings, glows and polygons, already placed. Lengths are in pixels.
attribute vec2 pixel;
attribute vec2 fromCenter;
attribute vec3 circle;  // radius, radius of the hole, and 0 for a disc, 1 a glow, 2 a polygon
attribute vec4 color;

uniform vec2 size;

varying vec2 vFromCenter;
varying vec3 vCircle;
varying vec4 vColor;

void main() {
  vFromCenter = fromCenter;
  vCircle = circle;
  vColor = color;
  gl_Position = vec4(2.0 * pixel / size - 1.0, 0.0, 1.0);
}
