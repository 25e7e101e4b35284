#version 300 es
// Hands on the position and the normal in world space, where the lights are.
in vec3 position;
in vec3 normal;

uniform mat4 modelMatrix;
uniform mat3 worldNormalMatrix;
uniform mat4 viewProjectionMatrix;

out vec3 vPosition;
out vec3 vNormal;

void main() {
  vPosition = (modelMatrix * vec4(position, 1.0)).xyz;
  vNormal = worldNormalMatrix * normal;
  gl_Position = viewProjectionMatrix * vec4(vPosition, 1.0);
}
