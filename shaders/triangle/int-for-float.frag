// Runs once for each covered pixel.
precision mediump float;

void main() {
  float grey = 1;
  gl_FragColor = vec4(grey, grey, grey, 1.0);
}
