#version 300 es
in vec3 position;
in vec3 normal;
in vec2 uv;
uniform mat4 modelMatrix, viewProjection;
out vec3 vPosition, vNormal, vTangent;  // world space
out vec2 vUv;

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vPosition = world.xyz;
  // These models are scaled evenly, if at all.
  vNormal = mat3(modelMatrix) * normal;
  // On the wall, u grows along the model's x.
  vTangent = modelMatrix[0].xyz;
  vUv = uv;
  gl_Position = viewProjection * world;
}
