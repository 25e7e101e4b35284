#version 300 es
precision highp float;

uniform vec3 lightDirection;  // towards the light
uniform vec3 toViewer;
uniform vec4 color;
uniform float shininess;

in vec3 vNormal;  // world space, like the directions
out vec4 fragColor;

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightDirection);
  vec3 v = normalize(toViewer);
  float diffuse = max(0.0, dot(n, l));

  vec3 h = normalize(l + v);
  float specular = pow(max(0.0, dot(n, h)), shininess);
  // No highlight where the light is behind.
  specular *= smoothstep(0.0, 0.1, diffuse);

  vec3 matt = color.rgb * (0.3 + 0.7 * diffuse);
  fragColor = vec4(matt + 0.6 * specular, 1.0);
}
