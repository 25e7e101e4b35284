#version 300 es
precision highp float;
uniform sampler2D picture;  // 8 checks across
uniform float walked;
uniform vec2 pixel;
in vec2 place;  // in checks, from where the pixel's centre lands
out vec4 fragColor;

// The eye is 8 checks up, and 40 pixels from the screen.
void main() {
  vec2 centre = pixel + 0.5;
  vec2 onFloor = vec2(centre.x, 40.0) * 8.0 / -centre.y + place;
  vec2 uv = (onFloor + vec2(0.3, walked)) / 8.0;
  vec3 color = vec3(0.1, 0.13, 0.2) + 0.5 * texture(picture, uv).rgb;

  // Take this place back to the screen. Is it within the pixel?
  vec2 screen = vec2(onFloor.x, -8.0) * 40.0 / onFloor.y;
  vec2 outside = (abs(screen - centre) - 0.5) / fwidth(screen);
  float away = max(outside.x, outside.y);  // in real pixels
  if (away > 0.0) color *= 0.65;
  float rim = 1.0 - smoothstep(1.0, 2.2, abs(away));
  fragColor = vec4(mix(color, vec3(1.0, 0.72, 0.3), rim), 1.0);
}
