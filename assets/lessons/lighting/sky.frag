#version 300 es
// An evening sky, with the sun in it.
precision highp float;

uniform vec3 lightDirection;
uniform vec3 cameraPosition;

in vec3 vPosition;  // world space
out vec4 fragColor;

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  float fromSun = distance(ray, lightDirection);
  vec3 sky = mix(vec3(0.42, 0.3, 0.32), vec3(0.07, 0.1, 0.2), sqrt(abs(ray.y)));
  sky += vec3(0.5, 0.33, 0.12) * exp(-7.0 * fromSun);
  fragColor = vec4(mix(vec3(1.0, 0.95, 0.8), sky, smoothstep(0.022, 0.03, fromSun)), 1.0);
}
