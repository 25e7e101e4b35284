// Paired with an object's own vertex shader. This slate shows on light surfaces and on dark ones.
void main() {
  gl_FragColor = vec4(0.42, 0.47, 0.58, 1.0);
}
