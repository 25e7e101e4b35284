#version 300 es
// Puts a square across the middle of the light's box.
in vec2 uv;

uniform mat4 worldFromLight;  // from the light's clip space
uniform mat4 viewProjectionMatrix;

out vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = viewProjectionMatrix * worldFromLight * vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
