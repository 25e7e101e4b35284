#version 300 es
// A depth as a grey: 0 is black, and 1 is white.
precision highp float;

uniform highp sampler2D shadowMap;

in vec2 vUv;
out vec4 fragColor;

void main() {
  fragColor = vec4(vec3(texture(shadowMap, vUv).r), 1.0);
}
