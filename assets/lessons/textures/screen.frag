#version 300 es
precision highp float;
uniform sampler2D picture;  // 8 checks across
uniform float walked;
in vec2 place;  // large pixels, from the middle of the horizon
out vec4 fragColor;

// The place on the floor, in checks, that a place on the screen shows.
// The eye is 8 checks up, and 40 pixels from the screen.
vec2 floorAt(vec2 screen) {
  return vec2(screen.x, 40.0) * 8.0 / -screen.y + vec2(0.3, walked);
}

void main() {
  vec2 centre = floor(place) + 0.5;
  vec3 color = texture(picture, floorAt(centre) / 8.0).rgb;
  vec3 sky = vec3(0.16, 0.24, 0.42);
  fragColor = vec4(centre.y > 0.0 ? sky : vec3(0.1, 0.13, 0.2) + 0.5 * color, 1.0);
}
