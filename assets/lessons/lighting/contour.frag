#version 300 es
// A line through all the points that have the same n · l as the probe.
precision highp float;

uniform vec3 lightDirection;
uniform vec3 probe;  // on a ball of radius 1, so also its normal

in vec3 vNormal;  // world space
out vec4 fragColor;

void main() {
  float gap = dot(normalize(vNormal) - normalize(probe), lightDirection);
  float pixels = abs(gap) / max(fwidth(gap), 1e-6);
  fragColor = vec4(1.0, 1.0, 1.0, clamp(2.0 - pixels, 0.0, 1.0));
}
