#version 300 es
// Lays a rod of height 1 along the light's ray to the probe. It starts at depth 0, and ends at
// the probe's own depth, or at the depth that the map holds for it.
in vec3 position;

uniform highp sampler2D shadowMap;
uniform mat4 lightMatrix;
uniform mat4 worldFromLight;
uniform mat4 viewProjectionMatrix;
uniform vec3 probe;  // world space
uniform bool toStored;

void main() {
  vec3 inMap = (lightMatrix * vec4(probe, 1.0)).xyz * 0.5 + 0.5;
  float end = toStored ? textureLod(shadowMap, inMap.xy, 0.0).r : inMap.z;
  vec3 corner = vec3(inMap.xy + position.xz, (0.5 - position.y) * end);
  gl_Position = viewProjectionMatrix * worldFromLight * vec4(corner * 2.0 - 1.0, 1.0);
}
