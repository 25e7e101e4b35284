precision mediump float;
uniform bool rounded;
varying vec3 vColor;

void main() {
  // (0, 0) to (1, 1) across the square.
  vec2 offset = gl_PointCoord - 0.5;
  if (rounded && length(offset) > 0.5) discard;
  gl_FragColor = vec4(vColor, 1.0);
}
