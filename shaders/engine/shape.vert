// Every shape of a 2D scene. A polygon brings its own triangles; a disc is cut from a square.
precision highp float;
precision highp int;

attribute vec2 position;

uniform mat3 clipFromShape;
uniform mat2 shapeFromPixel;
uniform vec4 circle;  // centre x and y, radius, radius of the hole
uniform int kind;     // 0 disc, 1 glow, 2 polygon

varying vec2 fromCenter;

void main() {
  vec2 point = position;
  if (kind != 2) {
    // A pixel more than the disc needs, to leave room for its soft edge.
    float reach = circle.z + length(shapeFromPixel[0]) + length(shapeFromPixel[1]);
    point = circle.xy + 2.0 * reach * position;
  }
  fromCenter = point - circle.xy;
  gl_Position = vec4((clipFromShape * vec3(point, 1.0)).xy, 0.0, 1.0);
}
