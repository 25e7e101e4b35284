// A matt surface: as bright as the cosine of its angle to the light.
precision highp float;

uniform sampler2D picture;    // plain white if the object has no texture
uniform vec3 lightDirection;  // towards the light, in eye space

varying vec3 vNormal;
varying vec2 vUv;
varying vec4 vColor;

const float ambient = 0.2;

void main() {
  // The back of a surface is lit too, by its own normal.
  vec3 n = normalize(gl_FrontFacing ? vNormal : -vNormal);
  float diffuse = max(0.0, dot(n, normalize(lightDirection)));
  vec4 surface = vColor * texture2D(picture, vUv);
  gl_FragColor = vec4(surface.rgb * mix(ambient, 1.0, diffuse), surface.a);
}
