#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space
in vec4 vertexColor;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform vec4 color;
uniform mat4 clipFromEye;  // the projection

out vec3 vNormal;  // world space
out vec3 vColor;

void main() {
  // This eye is at the origin of the world.
  vec4 eye = modelMatrix * vec4(position, 1.0);
  vec4 clip = clipFromEye * eye;
  // GL does this itself, after the vertex shader.
  vec3 ndc = clip.xyz / clip.w;

  // A second camera looks at the cube for us.
  // Flip z, so that both figures face one way.
  vec4 shown = vec4(ndc.xy, -ndc.z, 1.0);
  gl_Position = viewProjectionMatrix * shown;
  vNormal = mat3(modelMatrix) * normal;
  vColor = color.rgb * vertexColor.rgb;
}
