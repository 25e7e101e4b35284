#version 300 es
// A faint glow in the air, which fades away from the lamp.
precision highp float;

in vec3 vFromLamp;
out vec4 fragColor;

void main() {
  float fade = 1.0 - smoothstep(0.0, 3.6, length(vFromLamp));
  fragColor = vec4(1.0, 0.85, 0.55, 0.16 * fade);
}
