#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec2 p;
uniform ivec2 modes;  // for u and v: 0 repeat, 1 mirror, 2 clamp
in vec2 place;        // UV space
out vec4 fragColor;

// The sampler does this by itself. It is here to place the ring.
float wrapped(float u, int mode) {
  if (mode == 0) return fract(u);
  if (mode == 1) return 1.0 - abs(1.0 - mod(u, 2.0));
  return clamp(u, 0.0, 1.0);
}

void main() {
  vec3 color = texture(picture, place).rgb;
  if (place != clamp(place, 0.0, 1.0)) color *= 0.65;

  vec2 read = vec2(wrapped(p.x, modes.x), wrapped(p.y, modes.y));
  float fromRing = abs(distance(place, read) - 0.05);
  color *= smoothstep(0.015, 0.02, fromRing);
  color = mix(vec3(1.0), color, smoothstep(0.007, 0.012, fromRing));
  fragColor = vec4(color, 1.0);
}
