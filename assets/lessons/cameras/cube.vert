#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space
in vec4 vertexColor;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform vec4 color;
uniform mat4 clipFromEye;  // the projection
uniform float squeeze;     // from 0 to 1

out vec3 vNormal;  // world space
out vec3 vColor;

void main() {
  // This eye is at the origin of the world.
  vec4 eye = modelMatrix * vec4(position, 1.0);
  vec4 clip = clipFromEye * eye;
  // GL does this itself, after the vertex shader.
  vec3 ndc = clip.xyz / clip.w;

  // Stand the cube over the frustum, facing the
  // same way, for a second camera to look at.
  vec4 inCube = vec4(ndc.xy, -1.5 - ndc.z, 1.0);
  // Blend with w put back, so lines stay straight.
  vec4 shown = mix(eye, 0.5 * clip.w * inCube, squeeze);
  gl_Position = viewProjectionMatrix * shown;
  vNormal = mat3(modelMatrix) * normal;
  vColor = color.rgb * vertexColor.rgb;
}
