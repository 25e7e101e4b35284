precision mediump float;
uniform vec3 lightDirection;  // eye space, to the light
uniform float ks, shininess;
varying vec3 vNormal;    // eye space
varying vec3 vPosition;  // eye space

const vec3 green = vec3(0.2, 0.62, 0.4);

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightDirection);
  float diffuse = max(0.0, dot(n, l));
  vec3 v = normalize(-vPosition);
  vec3 h = normalize(l + v);
  float specular = pow(max(0.0, dot(n, h)), shininess);
  // The highlight fades as the light goes behind.
  float fade = min(1.0, 8.0 * diffuse);
  vec3 rgb = (0.3 + 0.7 * diffuse) * green +
      ks * fade * specular;
  gl_FragColor = vec4(rgb, 1.0);
}
