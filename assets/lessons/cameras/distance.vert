#version 300 es
in vec3 position;  // model space

uniform mat4 mvpMatrix;

out vec4 vClip;  // clip space

void main() {
  vClip = mvpMatrix * vec4(position, 1.0);
  gl_Position = vClip;
}
