precision highp float;
uniform float bands;
uniform float outline;
varying vec3 eyePosition;
varying vec3 eyeNormal;

void main() {
  vec3 n = normalize(eyeNormal);
  vec3 v = normalize(-eyePosition);
  vec3 l = normalize(vec3(-0.5, 0.7, 0.6));
  float light = ceil(max(dot(n, l), 0.0) * bands) / bands;
  vec3 color = vec3(1.0, 0.55, 0.15) * (0.35 + 0.65 * light);
  if (abs(dot(n, v)) < outline) color = vec3(0.1);
  gl_FragColor = vec4(color, 1.0);
}
