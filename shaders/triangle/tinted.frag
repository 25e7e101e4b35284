// Runs once for each covered pixel.
precision mediump float;
uniform float brightness;
uniform float tint[3];
uniform bool lightOn;

void main() {
  vec3 rgb = vec3(tint[0], tint[1], tint[2]);
  rgb *= lightOn ? brightness : 0.15;
  gl_FragColor = vec4(rgb, 1.0);
}
