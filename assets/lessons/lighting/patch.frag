#version 300 es
// A floor of unit squares, and the patch that the beam lights.
precision highp float;

uniform float tilt;  // of the beam, in degrees

in vec3 vPosition;  // world space
out vec4 fragColor;

const vec3 background = vec3(16.0, 20.0, 28.0) / 255.0;

void main() {
  vec2 p = vPosition.xz;
  vec2 toLine = abs(fract(p + 0.5) - 0.5) / fwidth(p);  // in pixels
  float line = max(0.0, 1.0 - min(toLine.x, toLine.y));
  vec3 ground = mix(vec3(0.13, 0.16, 0.22), vec3(0.3, 0.35, 0.44), line);
  ground = mix(ground, background, smoothstep(1.0, 2.6, abs(p.y - 0.2)));

  // The same light is shared over 1 / cosine squares.
  float cosine = cos(radians(tilt));
  bool inBeam = p.x > 0.0 && p.x < 1.0 / cosine && p.y > 0.0 && p.y < 1.0;
  vec3 lit = cosine * vec3(1.0, 0.95, 0.8) * (1.0 - 0.35 * line);
  fragColor = vec4(inBeam ? lit : ground, 1.0);
}
