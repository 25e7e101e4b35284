// Paired with an object's own vertex shader, as for its wireframe.
uniform vec4 glassboxInk;

void main() {
  gl_FragColor = glassboxInk;
}
