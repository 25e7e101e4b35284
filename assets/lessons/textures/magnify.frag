#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec2 p;
in vec2 place;  // UV space
out vec4 fragColor;

void main() {
  // Below the picture are a gap, and a bar that is all read at p.
  bool isBar = place.y < 0.0;
  vec3 color = texture(picture, isBar ? p : place).rgb;
  if (isBar && place.y > -0.12) discard;

  // A dot at each texel's centre.
  float away = length(fract(place * 8.0) - 0.5);
  if (!isBar) color *= mix(0.35, 1.0, smoothstep(0.04, 0.07, away));
  fragColor = vec4(color, 1.0);
}
