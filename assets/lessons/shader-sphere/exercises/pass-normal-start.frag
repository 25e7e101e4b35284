precision mediump float;
// Declare the same varying here.

const vec3 pink = vec3(1.0, 0.5, 0.68);

void main() {
  // Make n from the varying here.
  vec3 n = vec3(0.0, 0.0, 1.0);
  // The light is fixed to the shape, in model space.
  vec3 l = normalize(vec3(0.5, 0.2, 1.0));
  // It is soft, and reaches round to the back.
  float light = 0.55 + 0.45 * dot(n, l);
  gl_FragColor = vec4(light * pink, 1.0);
}
