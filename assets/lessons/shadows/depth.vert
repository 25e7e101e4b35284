#version 300 es
in vec3 position;

uniform mat4 mvpMatrix;  // with the light as the camera

void main() {
  gl_Position = mvpMatrix * vec4(position, 1.0);
}
