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
uniform mat3 normalMatrix;
uniform vec4 color;
uniform float pointSize;
uniform float pixelRatio;

varying vec3 vPosition;  // eye space
varying vec3 vNormal;    // eye space
varying vec2 vUv;
varying vec4 vColor;

void main() {
  vec4 eyePosition = modelViewMatrix * (instanceMatrix * vec4(position, 1.0));
  vPosition = eyePosition.xyz;
  // The cofactors of a matrix are its inverse transpose times its determinant, so they need no
  // division. Only the determinant's sign matters to a direction.
  vec3 x = instanceMatrix[0].xyz, y = instanceMatrix[1].xyz, z = instanceMatrix[2].xyz;
  mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
  vNormal = normalMatrix * (cofactors * normal) * (dot(x, cofactors[0]) < 0.0 ? -1.0 : 1.0);
  vUv = uv;
  vColor = color * vertexColor * instanceColor;
  gl_Position = projectionMatrix * eyePosition;
  gl_PointSize = pointSize * pixelRatio;
}
