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
  float f = 1.0 / tan(radians(fov) / 2.0);
  float A = (near + far) / (near - far);
  float B = 2.0 * near * far / (near - far);
  // Each line here is a column.
  return mat4(f / aspect, 0, 0, 0,
              0, f, 0, 0,
              0, 0, A, -1,
              0, 0, B, 0);
}

void main() {
  vec4 eye = viewMatrix * modelMatrix * vec4(position, 1.0);
  gl_Position = perspective(resolution.x / resolution.y) * eye;
  vNormal = mat3(modelMatrix) * normal;
  vColor = vertexColor.rgb;
}
