#version 300 es
// Black and white rows of pixels, with a plain grey in the middle.
precision highp float;

uniform float grey;

in vec3 vPosition;  // world space
out vec4 fragColor;

void main() {
  float stripe = mod(floor(gl_FragCoord.y / 2.0), 2.0);
  fragColor = vec4(vec3(abs(vPosition.x) < 0.7 ? grey : stripe), 1.0);
}
