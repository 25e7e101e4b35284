#version 300 es
in vec3 position;
in vec3 normal;
in vec2 uv;
uniform mat4 modelViewMatrix, projectionMatrix;
uniform mat3 normalMatrix;
out vec3 vPosition, vNormal;  // eye space
out vec2 vUv;

void main() {
  vec4 eye = modelViewMatrix * vec4(position, 1.0);
  vPosition = eye.xyz;
  vNormal = normalMatrix * normal;
  vUv = uv;
  gl_Position = projectionMatrix * eye;
}
