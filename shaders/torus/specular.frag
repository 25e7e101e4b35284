precision mediump float;
uniform sampler2D picture;
uniform vec3 lightDirection;
uniform bool useTexture;
uniform float intensity, ka, kd, ks, shininess;
varying vec2 vUv;
varying vec3 vNormal;
varying vec3 vColor;
varying vec3 vPosition;  // eye space

const vec3 tint = vec3(0.7, 1.0, 0.7);

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightDirection);
  float diffuse = max(0.0, dot(n, l));
  // The eye is at the origin.
  vec3 v = normalize(-vPosition);
  vec3 h = normalize(l + v);
  float specular = pow(max(0.0, dot(n, h)), shininess);
  // No highlight where the light is behind.
  if (diffuse == 0.0) specular = 0.0;
  vec3 texel = texture2D(picture, vUv).rgb;
  vec3 rgb = ka * texel + intensity *
      (kd * diffuse * tint * texel + ks * specular);
  if (!useTexture) rgb = vColor;
  gl_FragColor = vec4(rgb, 1.0);
}
