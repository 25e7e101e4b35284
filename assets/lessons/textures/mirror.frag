#version 300 es
precision highp float;
uniform samplerCube sky;
uniform vec3 cameraPosition;
uniform bool showFaces;
in vec3 vPosition, vNormal;  // world space
out vec4 fragColor;

// 1 where the two largest coordinates tie.
float seam(vec3 direction) {
  vec3 a = abs(normalize(direction));
  float most = max(a.x, max(a.y, a.z));
  float least = min(a.x, min(a.y, a.z));
  float next = a.x + a.y + a.z - most - least;
  return 1.0 - smoothstep(0.015, 0.025, most - next);
}

void main() {
  vec3 n = normalize(vNormal);
  vec3 v = normalize(cameraPosition - vPosition);
  vec3 r = 2.0 * dot(n, v) * n - v;  // reflect(-v, n)
  vec3 color = texture(sky, r).rgb;
  if (showFaces) color *= 1.0 - 0.8 * seam(r);
  fragColor = vec4(color, 1.0);
}
