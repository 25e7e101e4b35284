precision mediump float;
varying vec3 vNormal;

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(vec3(0.5, 0.2, 1.0));
  float grey = max(0.0, dot(n, l));
  gl_FragColor = vec4(grey, grey, grey, 1.0);
}
