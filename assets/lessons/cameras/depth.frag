#version 300 es
precision highp float;

in vec3 vWorld;  // on the graph; z is the eye's z
uniform mat4 clipFromEye;  // the projection
out vec4 fragColor;

const float largest = 15.0;  // 4 bits
const float graphHeight = 6.0;

void main() {
  vec4 clip = clipFromEye * vec4(0.0, 0.0, vWorld.z, 1.0);
  if (clip.z < -clip.w) discard;  // too near

  // From -1..1 to 0..1, then to a whole number.
  float depth = 0.5 * clip.z / clip.w + 0.5;
  float stored = round(depth * largest);

  // Draw a bar of that height.
  float top = graphHeight * stored / largest;
  if (vWorld.y > top) discard;
  float shade = 0.7 + 0.3 * mod(stored, 2.0);
  fragColor = vec4(shade * vec3(0.36, 0.5, 0.76), 1.0);
}
