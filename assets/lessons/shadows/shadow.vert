#version 300 es
in vec3 position;
in vec3 normal;

uniform mat4 modelMatrix;
uniform mat3 worldNormalMatrix;
uniform mat4 viewProjectionMatrix;
uniform mat4 lightMatrix;  // the light's projection × view

out vec3 vNormal;  // world space
out vec3 vInMap;   // x and y in the map, and depth: all 0 to 1

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vNormal = worldNormalMatrix * normal;
  // The light's camera is orthographic, so w is 1.
  vInMap = (lightMatrix * world).xyz * 0.5 + 0.5;
  gl_Position = viewProjectionMatrix * world;
}
