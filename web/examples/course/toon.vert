attribute vec3 position;
attribute vec3 normal;
uniform mat4 modelView;
uniform mat4 projection;
uniform mat3 normalMatrix;
varying vec3 eyePosition;
varying vec3 eyeNormal;

void main() {
  eyePosition = (modelView * vec4(position, 1.0)).xyz;
  eyeNormal = normalMatrix * normal;
  gl_Position = projection * vec4(eyePosition, 1.0);
}
