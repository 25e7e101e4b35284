#extension GL_OES_standard_derivatives : enable
precision highp float;
uniform sampler2D picture;
varying vec2 vUv;
varying vec3 vPosition;  // eye space

const vec3 orange = vec3(0.85, 0.42, 0.1);

void main() {
  // The face's own normal, in eye space, so that
  // faces look flat even if they share vertices.
  vec3 n = normalize(
      cross(dFdx(vPosition), dFdy(vPosition)));
  vec3 l = normalize(vec3(-0.2, 0.6, 1.0));
  vec3 texel = texture2D(picture, vUv).rgb;
  vec3 side = gl_FrontFacing ? texel : orange;
  float light = 0.5 + 0.5 * max(0.0, dot(n, l));
  gl_FragColor = vec4(light * side, 1.0);
}
