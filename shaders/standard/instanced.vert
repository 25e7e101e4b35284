// The vertex shader of an object that has instances, and does not bring its own.
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 vertexColor;

// These move on once for each instance, and not for each vertex.
attribute mat4 instanceMatrix;
attribute vec4 instanceColor;

uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform vec4 color;
uniform float pointSize;
uniform float pixelRatio;

varying vec3 vPosition;  // eye space
varying vec3 vNormal;    // eye space
varying vec2 vUv;
varying vec4 vColor;

void main() {
  mat4 m = modelViewMatrix * instanceMatrix;
  vec4 eyePosition = m * vec4(position, 1.0);
  vPosition = eyePosition.xyz;
  // The cofactors of m are its inverse transpose times its determinant, so they need no division.
  // Only the determinant's sign matters to a direction.
  mat3 cofactors = mat3(cross(m[1].xyz, m[2].xyz), cross(m[2].xyz, m[0].xyz), cross(m[0].xyz, m[1].xyz));
  vNormal = (dot(m[0].xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0) * (cofactors * normal);
  vUv = uv;
  vColor = color * vertexColor * instanceColor;
  gl_Position = projectionMatrix * eyePosition;
  gl_PointSize = pointSize * pixelRatio;
}
