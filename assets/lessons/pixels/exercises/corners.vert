#version 300 es
in vec3 position;  // model space
uniform mat4 mvpMatrix;
uniform vec3 p0, p1, p2;  // all three positions

flat out float w0, w1, w2;
out vec3 timesW;

void main() {
  gl_Position = mvpMatrix * vec4(position, 1.0);
  w0 = (mvpMatrix * vec4(p0, 1.0)).w;
  w1 = (mvpMatrix * vec4(p1, 1.0)).w;
  w2 = (mvpMatrix * vec4(p2, 1.0)).w;
  // This vertex's weight is 1. Multiplying by w cancels the GPU's own correction.
  timesW = vec3(gl_VertexID == 0, gl_VertexID == 1, gl_VertexID == 2) * gl_Position.w;
}
