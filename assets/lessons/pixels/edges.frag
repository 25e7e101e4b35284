#version 300 es
precision highp float;
uniform vec2 v0, v1, v2;
in vec2 place;  // counted in large pixels
out vec4 fragColor;

// Positive if p is on the left, going from a to b.
float edge(vec2 a, vec2 b, vec2 p) {
  return (b.x - a.x) * (p.y - a.y)
       - (b.y - a.y) * (p.x - a.x);
}

void main() {
  vec2 p = floor(place) + 0.5;
  vec3 e = vec3(edge(v1, v2, p),
                edge(v2, v0, p),
                edge(v0, v1, p));
  // A clockwise triangle flips all three tests.
  e *= sign(edge(v0, v1, v2));

  vec3 tint = vec3(0.06, 0.08, 0.11);
  if (e[0] < 0.0) tint += vec3(0.19, 0.11, 0.0);
  if (e[1] < 0.0) tint += vec3(0.0, 0.12, 0.13);
  if (e[2] < 0.0) tint += vec3(0.17, 0.02, 0.08);
  fragColor = vec4(tint, 1.0);
}
