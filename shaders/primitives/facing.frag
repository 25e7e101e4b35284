precision mediump float;
varying vec3 vNormal;

const vec3 blue = vec3(0.2, 0.45, 0.9);
const vec3 orange = vec3(0.85, 0.42, 0.1);

void main() {
  // GL has worked out which side this is.
  vec3 side = gl_FrontFacing ? blue : orange;
  float squareOn = abs(normalize(vNormal).z);
  gl_FragColor = vec4(side * (0.4 + 0.6 * squareOn), 1);
}
