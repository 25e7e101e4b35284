#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform bool useNormalMatrix;

out vec3 vNormal;  // world space

void main() {
  // A direction ignores the last column.
  mat3 M = mat3(modelMatrix);
  // A real program works this out once a draw.
  mat3 N = transpose(inverse(M));
  vNormal = (useNormalMatrix ? N : M) * normal;

  vec4 world = modelMatrix * vec4(position, 1.0);
  gl_Position = viewProjectionMatrix * world;
}
