precision mediump float;
uniform sampler2D picture;
varying vec2 vUv;

void main() {
  gl_FragColor = texture2D(picture, vUv);
}
