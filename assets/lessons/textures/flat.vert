#version 300 es
in vec2 position;
uniform mat4 mvpMatrix;
out vec2 place;  // model space

void main() {
  place = position;
  gl_Position = mvpMatrix * vec4(position, 0.0, 1.0);
}
