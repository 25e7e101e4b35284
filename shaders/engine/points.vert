// A small disc as one vertex. Lengths are in pixels from the picture's bottom left.
attribute vec2 position;
attribute float radius;  // negative for a body that is not a plain disc
attribute vec4 color;

uniform vec4 pixelFromWorld;  // scale x and y, then offset x and y
uniform vec2 size;
uniform float largestRadius;

varying vec3 vDisc;  // centre and radius
varying vec4 vColor;

void main() {
  vec2 center = position * pixelFromWorld.xy + pixelFromWorld.zw;
  float r = radius * pixelFromWorld.y;
  vDisc = vec3(center, r);
  vColor = color;

  // The square of whole pixels that the soft edge can touch.
  float side = ceil(2.0 * r + 1.0);
  vec2 middle = ceil(center - r - 1.0) + side / 2.0;
  // Some GPUs drop a point whose middle is outside the picture. Moved just inside, it still covers
  // the part that shows, and the fragment shader knows the true centre.
  vec2 inside = clamp(middle, vec2(0.5), size - 0.5);
  vec2 moved = abs(inside - middle);
  bool drawn = r > 0.0 && r <= largestRadius && max(moved.x, moved.y) < side / 2.0 + 0.5;

  gl_PointSize = drawn ? side : 1.0;
  gl_Position = drawn ? vec4(2.0 * inside / size - 1.0, 0.0, 1.0) : vec4(9.0, 9.0, 9.0, 1.0);
}
