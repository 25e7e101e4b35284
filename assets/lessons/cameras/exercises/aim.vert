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
  // Replace this fixed camera with your own.
  return move(vec3(0.0, -0.6, -5.5));
}

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * lookAt() * world;
  vNormal = mat3(modelMatrix) * normal;
  vColor = vertexColor.rgb;
}
