#version 300 es
precision highp float;

uniform vec3 lightDirection;  // towards the light
uniform vec4 color;

in vec3 vNormal;  // world space, like the light
out vec4 fragColor;

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightDirection);
  float diffuse = max(0.0, dot(n, l));
  fragColor = vec4(color.rgb * (0.3 + 0.7 * diffuse), 1.0);
}
