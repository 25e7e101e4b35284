attribute vec3 position;
attribute vec2 uv;
attribute vec3 normal;
uniform mat4 projectionMatrix;
uniform mat4 modelViewMatrix;
uniform mat3 normalMatrix;
varying vec2 vUv;
varying vec3 vNormal;
varying vec3 vColor;
varying vec3 vPosition;  // eye space

void main() {
  vUv = uv;
  vNormal = normalMatrix * normal;
  vColor = position + 0.5;
  vec4 point = modelViewMatrix * vec4(position, 1);
  vPosition = point.xyz;
  gl_Position = projectionMatrix * point;
}
