#version 300 es
precision highp float;

uniform vec3 lightDirection;
uniform bool encode;

in vec3 vNormal;  // world space, like the light
out vec4 fragColor;

void main() {
  // A white ball, with no ambient light.
  float light = max(0.0, dot(normalize(vNormal), lightDirection));
  float value = encode ? pow(light, 1.0 / 2.2) : light;
  fragColor = vec4(vec3(value), 1.0);
}
