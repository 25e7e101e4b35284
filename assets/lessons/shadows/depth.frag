#version 300 es
// The colour is never used. GL writes the depth by itself.
precision highp float;

out vec4 fragColor;

void main() {
  fragColor = vec4(1.0);
}
