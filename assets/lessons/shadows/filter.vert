#version 300 es
in vec3 position;
in vec2 uv;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;

out vec2 vUv;
out float vAcross;  // x in world space

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vUv = uv;
  vAcross = world.x;
  gl_Position = viewProjectionMatrix * world;
}
