#version 300 es
// wireframe.frag again: both stages of a program must be written in the same version.
out vec4 lineColor;

void main() {
  lineColor = vec4(0.42, 0.47, 0.58, 1.0);
}
