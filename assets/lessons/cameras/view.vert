#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space
in vec4 vertexColor;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform vec4 color;
uniform mat4 eyeFromWorld;  // the view matrix

out vec3 vNormal;  // world space
out vec3 vColor;

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vec4 eye = eyeFromWorld * world;

  // A second camera looks at eye space for us.
  gl_Position = viewProjectionMatrix * eye;
  vNormal = mat3(modelMatrix) * normal;
  vColor = color.rgb * vertexColor.rgb;
}
