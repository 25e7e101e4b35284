#version 300 es
precision highp float;

uniform vec2 uv0, uv1, uv2;  // at the three vertices
flat in float w0, w1, w2;    // their w in clip space

in vec3 timesW;
out vec4 fragColor;

// b0, b1 and b2 are the weights on the screen.
vec2 uvAt(float b0, float b1, float b2) {
  // Replace this affine mix.
  return b0 * uv0 + b1 * uv1 + b2 * uv2;
}

void main() {
  vec3 b = timesW / (timesW.x + timesW.y + timesW.z);
  vec2 uv = uvAt(b.x, b.y, b.z);

  vec2 square = floor(uv * 10.0);
  float odd = mod(square.x + square.y, 2.0);
  vec3 light = vec3(0.4 + 0.6 * uv.y, 0.75, 1.0 - 0.5 * uv.x);
  fragColor = vec4(light * mix(0.35, 1.0, odd), 1.0);
}
