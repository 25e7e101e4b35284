#version 300 es
// Hands on the position and the normal in eye space.
in vec3 position;
in vec3 normal;

uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform mat3 normalMatrix;

out vec3 vPosition;
out vec3 vNormal;

void main() {
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vNormal = normalMatrix * normal;
  gl_Position = projectionMatrix * vec4(vPosition, 1.0);
}
