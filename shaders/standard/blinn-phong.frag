// A matt surface, with a highlight where the normal lies half way between the light and the eye.
precision highp float;

uniform sampler2D picture;    // plain white if the object has no texture
uniform vec3 lightDirection;  // towards the light, in eye space
uniform float shininess;

varying vec3 vPosition;
varying vec3 vNormal;
varying vec2 vUv;
varying vec4 vColor;

const float ambient = 0.2;
const float gloss = 0.35;

void main() {
  // The back of a surface is lit too, by its own normal.
  vec3 n = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 l = normalize(lightDirection);
  vec3 h = normalize(l + normalize(-vPosition));
  float diffuse = max(0.0, dot(n, l));
  float specular = diffuse > 0.0 ? pow(max(0.0, dot(n, h)), shininess) : 0.0;
  vec4 surface = vColor * texture2D(picture, vUv);
  gl_FragColor = vec4(surface.rgb * mix(ambient, 1.0, diffuse) + gloss * specular, surface.a);
}
