precision mediump float;
varying vec3 vNormal;

const vec3 pink = vec3(1.0, 0.5, 0.68);

void main() {
  vec3 n = normalize(vNormal);
  // The light is fixed to the shape, in model space.
  vec3 l = normalize(vec3(0.5, 0.2, 1.0));
  // It is soft, and reaches round to the back.
  float light = 0.55 + 0.45 * dot(n, l);
  gl_FragColor = vec4(light * pink, 1.0);
}
