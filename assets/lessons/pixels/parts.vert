#version 300 es
in vec2 position;  // counted in large pixels
in vec4 vertexColor;
uniform vec2 pixel;
uniform mat4 mvpMatrix;
out vec4 vColor;

// The first corner of each part is p, the pixel's centre.
void main() {
  vec2 corner = gl_VertexID % 3 == 0 ? pixel + 0.5 : position;
  vColor = vertexColor;
  gl_Position = mvpMatrix * vec4(corner, 0.0, 1.0);
}
