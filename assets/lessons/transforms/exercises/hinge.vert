#version 300 es
in vec3 position;  // model space
in vec3 normal;    // model space

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform vec3 pivot;   // world space
uniform float angle;  // in degrees

out vec3 vNormal;  // world space
out vec2 vPlace;   // model space, to paint the panels

// The matrix that moves by t.
mat4 move(vec3 t) {
  mat4 m = mat4(1.0);
  m[3] = vec4(t, 1.0);
  return m;
}

void main() {
  // The shut door's point and normal, in world space.
  vec3 p = (modelMatrix * vec4(position, 1.0)).xyz;
  vec3 n = normal;

  // Turn p and n about the pivot here.

  vNormal = n;
  vPlace = position.xy;
  gl_Position = viewProjectionMatrix * vec4(p, 1.0);
}
