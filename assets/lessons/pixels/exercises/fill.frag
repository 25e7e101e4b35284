#version 300 es
precision highp float;

uniform vec2 v0, v1, v2;  // the vertices, anticlockwise
uniform vec3 c0, c1, c2;  // their colours

in vec2 place;  // counted in large pixels, like the vertices
out vec4 fragColor;

const vec3 outside = vec3(0.1, 0.13, 0.19);

// The colour of the pixel whose centre is p.
vec3 colorAt(vec2 p) {
  // Replace this. It fills the box round the triangle.
  bool inBox = p == clamp(p, min(v0, min(v1, v2)), max(v0, max(v1, v2)));
  return inBox ? (c0 + c1 + c2) / 4.0 : outside;
}

void main() {
  fragColor = vec4(colorAt(floor(place) + 0.5), 1.0);
}
