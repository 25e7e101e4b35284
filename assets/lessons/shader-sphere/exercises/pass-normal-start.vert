attribute vec3 position;  // model space
attribute vec3 normal;    // model space
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
// Declare a varying here.

void main() {
  // Give it the normal here.
  gl_Position = projectionMatrix *
      modelViewMatrix * vec4(position, 1.0);
}
