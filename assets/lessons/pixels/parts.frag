#version 300 es
precision highp float;
in vec4 vColor;
out vec4 fragColor;

// A little darker than the vertices, so that they show.
void main() {
  fragColor = vec4(0.8 * vColor.rgb, 1.0);
}
