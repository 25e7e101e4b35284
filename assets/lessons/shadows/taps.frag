#version 300 es
// Outlines the texels that are read for the probe, with a dot in each: gold if the probe passes
// its test, and black if it fails.
precision highp float;

uniform highp sampler2D shadowMap;
uniform mat4 lightMatrix;
uniform vec3 lightDirection;
uniform vec3 probe;  // on the floor, in world space
uniform float extent;
uniform int reach;

in vec3 vInMap;
out vec4 fragColor;

void main() {
  vec2 size = vec2(textureSize(shadowMap, 0));
  vec3 probeInMap = (lightMatrix * vec4(probe, 1.0)).xyz * 0.5 + 0.5;
  vec2 here = vInMap.xy * size;  // in texels
  vec2 pixel = fwidth(here);

  // The floor's own bias, as in pcf.frag.
  float tangent = length(lightDirection.xz) / lightDirection.y;
  float bias = 2.0 * extent / size.x * (0.5 + 1.5 * (float(reach) + 0.5) * tangent) / 4.0;
  bool fails = probeInMap.z - bias > texture(shadowMap, vInMap.xy).r;

  vec2 away = abs(here - floor(probeInMap.xy * size) - 0.5) - pixel;
  if (max(away.x, away.y) > float(reach) + 0.5) discard;
  vec2 inTexel = abs(fract(here) - 0.5);
  vec2 toEdge = (0.5 - inTexel) / pixel;
  float edge = clamp(1.5 - min(toEdge.x, toEdge.y), 0.0, 1.0);
  float spot = clamp((0.24 - length(inTexel)) / pixel.y, 0.0, 1.0);
  vec3 verdict = fails ? vec3(0.03) : vec3(1.0, 0.75, 0.1);
  fragColor = spot > 0.0 ? vec4(verdict, spot) : vec4(1.0, 1.0, 1.0, 0.9 * edge);
}
