#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space
in vec4 vertexColor;

uniform mat4 modelMatrix;
uniform mat4 viewMatrix;
uniform vec2 resolution;
uniform float fov;        // from bottom to top, in degrees
uniform float near, far;  // distances, so both are positive

out vec3 vNormal;  // world space
out vec3 vColor;

// From eye space to clip space.
mat4 perspective(float aspect) {
  // Replace this orthographic matrix with your own.
  return mat4(0.6 / aspect, 0, 0, 0,
              0, 0.6, 0, 0,
              0, 0, -0.4, 0,
              0, 0, -1.6, 1);
}

void main() {
  vec4 eye = viewMatrix * modelMatrix * vec4(position, 1.0);
  gl_Position = perspective(resolution.x / resolution.y) * eye;
  vNormal = mat3(modelMatrix) * normal;
  vColor = vertexColor.rgb;
}
