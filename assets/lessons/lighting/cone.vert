#version 300 es
// Fits a cone of radius 1 and height 1 round the spot's beam.
in vec3 position;

uniform mat4 viewProjectionMatrix;
uniform vec3 lightWorldPosition;
uniform vec3 spotWorldDirection;
uniform vec2 spotCutoff;

out vec3 vFromLamp;  // world space

void main() {
  vec3 s = spotWorldDirection;
  vec3 across = normalize(cross(s, vec3(0.0, 0.0, 1.0)));
  vec3 outwards = position.x * across + position.z * cross(s, across);
  vFromLamp = 6.0 * ((0.5 - position.y) * s + tan(acos(spotCutoff.x)) * outwards);
  gl_Position = viewProjectionMatrix * vec4(lightWorldPosition + vFromLamp, 1.0);
}
