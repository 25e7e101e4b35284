precision mediump float;
uniform sampler2D picture;
uniform vec3 lightDirection;
varying vec2 vUv;
varying vec3 vNormal;

const vec3 tint = vec3(0.7, 1.0, 0.7);

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightDirection);
  float diffuse = max(0.0, dot(n, l));
  vec3 texel = texture2D(picture, vUv).rgb;
  vec3 rgb = diffuse * tint * texel + 0.2;
  gl_FragColor = vec4(rgb, 1.0);
}
