#version 300 es
precision highp float;
uniform vec4 color;
in vec2 place;  // model space, from -0.5 to 0.5
out vec4 fragColor;

// The shader only states an alpha. Blending comes after it.
void main() {
  float inside = 1.0 - smoothstep(0.497, 0.5, length(place));
  fragColor = vec4(color.rgb, color.a * inside);
}
