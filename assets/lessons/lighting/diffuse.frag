precision highp float;

void main() {
  gl_FragColor = vec4(0.9, 0.5, 0.2, 1.0);
}
