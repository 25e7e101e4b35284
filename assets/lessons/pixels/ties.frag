#version 300 es
precision highp float;
// Two triangles, rasterised with no fill rule.
uniform vec2 a, b, c, d;
uniform bool zeroIsInside;
in vec2 place;  // counted in large pixels
out vec4 fragColor;

float edge(vec2 from, vec2 to, vec2 p) {
  return (to.x - from.x) * (p.y - from.y)
       - (to.y - from.y) * (p.x - from.x);
}

bool covers(vec2 v0, vec2 v1, vec2 v2, vec2 p) {
  float area = edge(v0, v1, v2);
  vec3 e = sign(area) * vec3(edge(v1, v2, p),
                             edge(v2, v0, p),
                             edge(v0, v1, p));
  float least = min(e[0], min(e[1], e[2]));
  if (area == 0.0) return false;
  return zeroIsInside ? least >= 0.0 : least > 0.0;
}

void main() {
  vec2 p = floor(place) + 0.5;
  vec3 sum = vec3(0.0);
  if (covers(a, c, d, p)) sum += vec3(0.7, 0.45, 0.1);
  if (covers(a, b, c, p)) sum += vec3(0.1, 0.4, 0.65);
  fragColor = vec4(sum, 1.0);
}
