precision mediump float;
varying vec2 vPosition;  // model space

const vec3 blue = vec3(0.18, 0.4, 0.87);
const vec3 teal = vec3(0.07, 0.6, 0.7);
const vec3 orange = vec3(0.85, 0.42, 0.1);

void main() {
  vec3 front = mix(blue, teal, 0.5 + 0.5 * vPosition.x);
  gl_FragColor = vec4(gl_FrontFacing ? front : orange, 1);
}
