#version 300 es
precision highp float;

uniform vec2 v0, v1, v2;  // the vertices, anticlockwise
uniform vec3 c0, c1, c2;  // their colours

in vec2 place;  // counted in large pixels, like the vertices
out vec4 fragColor;

const vec3 outside = vec3(0.1, 0.13, 0.19);

// Positive if p is on the left, going from a to b.
float edge(vec2 a, vec2 b, vec2 p) {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

// The colour of the pixel whose centre is p.
vec3 colorAt(vec2 p) {
  float e0 = edge(v1, v2, p);
  float e1 = edge(v2, v0, p);
  float e2 = edge(v0, v1, p);
  if (e0 < 0.0 || e1 < 0.0 || e2 < 0.0) return outside;
  return (e0 * c0 + e1 * c1 + e2 * c2) / (e0 + e1 + e2);
}

void main() {
  fragColor = vec4(colorAt(floor(place) + 0.5), 1.0);
}
