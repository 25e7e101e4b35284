precision highp float;
precision highp int;

uniform mat2 shapeFromPixel;
uniform vec4 circle;
uniform int kind;
uniform vec4 color;

varying vec2 fromCenter;

// How much of this pixel lies inside a circle. `pixel` is its width in the shape's units.
float coverage(float radius, float distance, float pixel) {
  // A circle smaller than the pixel can cover no more than its own area.
  float area = 3.1416 * radius * radius / (pixel * pixel);
  return min(clamp((radius - distance) / pixel + 0.5, 0.0, 1.0), area);
}

void main() {
  float distance = length(fromCenter);
  float opacity = 1.0;
  if (kind == 0) {
    vec2 outward = distance > 0.0 ? fromCenter / distance : vec2(1.0, 0.0);
    float pixel = length(outward * shapeFromPixel);
    opacity = coverage(circle.z, distance, pixel) - coverage(circle.w, distance, pixel);
  } else if (kind == 1) {
    float nearness = max(1.0 - distance / circle.z, 0.0);
    opacity = nearness * nearness;
  }
  gl_FragColor = vec4(color.rgb, color.a * opacity);
}
