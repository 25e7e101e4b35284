#version 300 es
precision highp float;

uniform vec3 lightDirection;
uniform vec4 color;

in vec3 vNormal;
out vec4 fragColor;

// Blinn-Phong in eye space, for a distant viewer.
vec3 shade(vec3 n) {
  vec3 h = normalize(lightDirection + vec3(0.0, 0.0, 1.0));
  float diffuse = max(0.0, dot(n, lightDirection));
  float specular = pow(max(0.0, dot(n, h)), 100.0);
  return color.rgb * (0.3 + 0.7 * diffuse) + 0.6 * specular;
}

void main() {
  // Blending has made the normal shorter than 1.
  fragColor = vec4(shade(normalize(vNormal)), 1.0);
}
