#version 300 es
in vec3 position;
in vec3 normal;

uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform mat3 normalMatrix;
uniform vec3 lightDirection;
uniform vec4 color;

out vec3 vShade;

// Blinn-Phong in eye space, for a distant viewer.
vec3 shade(vec3 n) {
  vec3 h = normalize(lightDirection + vec3(0.0, 0.0, 1.0));
  float diffuse = max(0.0, dot(n, lightDirection));
  float specular = pow(max(0.0, dot(n, h)), 100.0);
  return color.rgb * (0.3 + 0.7 * diffuse) + 0.6 * specular;
}

void main() {
  vShade = shade(normalize(normalMatrix * normal));
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
