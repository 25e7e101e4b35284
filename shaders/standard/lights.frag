// Lambert and Blinn-Phong under the scene's own lights. All of it is in eye space.
precision highp float;

// Glassbox sets these to suit the scene and the object, so that no work is done for nothing.
const int count = 1;
const bool allDirectional = false;
const bool hasPicture = true;
const float gloss = 0.35;

const float ambient = 0.2;

uniform sampler2D picture;
uniform float shininess;

uniform vec4 lightPosition[count];  // w is 0 for a directional light
uniform vec3 lightColor[count];
uniform float lightFalloff[count];  // 0 if it does not dim with distance
uniform vec3 spotDirection[count];
uniform vec2 spotCutoff[count];     // the cosines at which a spot is dark, and at full strength

varying vec3 vPosition;
varying vec3 vNormal;
varying vec2 vUv;
varying vec4 vColor;

void main() {
  // The back of a surface is lit too, by its own normal.
  vec3 n = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 v = normalize(-vPosition);
  vec3 diffuse = vec3(0.0);
  vec3 specular = vec3(0.0);
  for (int i = 0; i < count; ++i) {
    vec3 toLight = lightPosition[i].xyz;
    vec3 light = lightColor[i];
    if (!allDirectional) {
      toLight -= vPosition * lightPosition[i].w;
      light *= smoothstep(spotCutoff[i].x, spotCutoff[i].y, dot(-normalize(toLight), spotDirection[i]));
      if (lightFalloff[i] > 0.0) light *= lightFalloff[i] * lightFalloff[i] / dot(toLight, toLight);
    }
    vec3 l = normalize(toLight);
    diffuse += light * max(0.0, dot(n, l));
    if (gloss > 0.0 && dot(n, l) > 0.0)
      specular += light * pow(max(0.0, dot(n, normalize(l + v))), shininess);
  }
  vec4 surface = hasPicture ? vColor * texture2D(picture, vUv) : vColor;
  gl_FragColor = vec4(surface.rgb * (ambient + (1.0 - ambient) * diffuse) + gloss * specular, surface.a);
}
