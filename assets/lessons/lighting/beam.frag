#version 300 es
// A faint glow in the air, which fades away from the floor.
precision highp float;

in vec3 vPosition;  // world space
out vec4 fragColor;

void main() {
  float fade = 1.0 - smoothstep(1.6, 3.0, length(vPosition.xy));
  fragColor = vec4(1.0, 0.82, 0.4, 0.22 * fade);
}
