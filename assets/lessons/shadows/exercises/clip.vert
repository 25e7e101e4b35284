#version 300 es
in vec3 position;
in vec3 normal;

uniform mat4 modelMatrix;
uniform mat3 worldNormalMatrix;
uniform mat4 viewProjectionMatrix;
uniform mat4 lightMatrix;  // the light's projection × view

out vec3 vPosition, vNormal;  // world space
out vec4 vLightClip;          // the light's clip space

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vPosition = world.xyz;
  vNormal = worldNormalMatrix * normal;
  vLightClip = lightMatrix * world;
  gl_Position = viewProjectionMatrix * world;
}
