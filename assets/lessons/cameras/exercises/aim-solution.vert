#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space
in vec4 vertexColor;

uniform mat4 modelMatrix;
uniform mat4 projectionMatrix;
uniform vec3 eye, target, up;  // world space

out vec3 vNormal;  // world space
out vec3 vColor;

// The matrix that moves by t.
mat4 move(vec3 t) {
  mat4 m = mat4(1.0);
  m[3] = vec4(t, 1.0);
  return m;
}

// From world space to eye space.
mat4 lookAt() {
  vec3 z = normalize(eye - target);
  vec3 x = normalize(cross(up, z));
  vec3 y = cross(z, x);
  // mat3 takes columns, and the axes must be rows.
  mat4 turn = mat4(transpose(mat3(x, y, z)));
  return turn * move(-eye);
}

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * lookAt() * world;
  vNormal = mat3(modelMatrix) * normal;
  vColor = vertexColor.rgb;
}
