#version 300 es
precision highp float;

in vec3 vShade;  // blended from the three corners
out vec4 fragColor;

void main() {
  fragColor = vec4(vShade, 1.0);
}
