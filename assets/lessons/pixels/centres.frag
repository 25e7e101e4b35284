#version 300 es
precision highp float;
in vec2 place;  // counted in large pixels
out vec4 fragColor;

// A dot at the centre of each large pixel.
void main() {
  float away = length(fract(place) - 0.5);
  float soft = 1.5 * fwidth(place.x);
  float ink = 1.0 - smoothstep(0.04, 0.04 + soft, away);
  fragColor = vec4(1.0, 1.0, 1.0, 0.6 * ink);
}
