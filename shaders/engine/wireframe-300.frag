#version 300 es
// wireframe.frag again: both stages of a program must be written in the same version.
uniform vec3 wireColor;
out vec4 lineColor;

void main() {
  lineColor = vec4(wireColor, 1.0);
}
