// The vertex shader of every object that does not bring its own.
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 vertexColor;

uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform mat3 normalMatrix;
uniform vec4 color;
uniform float pointSize;
uniform float pixelRatio;

varying vec3 vPosition;  // eye space
varying vec3 vNormal;    // eye space
varying vec2 vUv;
varying vec4 vColor;

void main() {
  vec4 eyePosition = modelViewMatrix * vec4(position, 1.0);
  vPosition = eyePosition.xyz;
  // A mirrored object shows its back faces, whose normals the fragment shader will turn round.
  float handedness = dot(cross(normalMatrix[0], normalMatrix[1]), normalMatrix[2]);
  vNormal = normalMatrix * (handedness < 0.0 ? -normal : normal);
  vUv = uv;
  vColor = color * vertexColor;
  gl_Position = projectionMatrix * eyePosition;
  gl_PointSize = pointSize * pixelRatio;
}
