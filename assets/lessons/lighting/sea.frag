#version 300 es
// A level sea, with either kind of highlight.
precision highp float;

uniform vec3 lightDirection;
uniform vec3 cameraPosition;
uniform bool useHalfway;

in vec3 vPosition;  // world space
out vec4 fragColor;

void main() {
  vec3 n = vec3(0.0, 1.0, 0.0);
  vec3 l = normalize(lightDirection);
  vec3 v = normalize(cameraPosition - vPosition);

  vec3 r = reflect(-l, n);
  vec3 h = normalize(l + v);
  float phong = pow(max(0.0, dot(r, v)), 50.0);
  float blinn = pow(max(0.0, dot(n, h)), 200.0);

  vec3 water = mix(vec3(0.1, 0.17, 0.28), vec3(0.04, 0.08, 0.15), v.y);
  vec3 gleam = vec3(1.0, 0.75, 0.35) * (useHalfway ? blinn : phong);
  fragColor = vec4(water + gleam, 1.0);
}
