precision mediump float;

void main() {
  gl_FragColor = vec4(1.0, 0.4, 0.7, 1.0);
}
