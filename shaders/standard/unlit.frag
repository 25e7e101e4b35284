precision highp float;

uniform sampler2D picture;  // plain white if the object has no texture

varying vec2 vUv;
varying vec4 vColor;

void main() {
  gl_FragColor = vColor * texture2D(picture, vUv);
}
