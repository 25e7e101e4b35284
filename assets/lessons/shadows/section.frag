#version 300 es
// A slice through the air and the floor, which shows what the shadow map says of each point.
precision highp float;

uniform highp sampler2D shadowMap;
uniform float bias;  // in the scene's units

in vec3 vInMap;
in vec3 vFloorInMap;
in float vHeight;
out vec4 fragColor;

const float depthRange = 20.0;  // far - near

// How far a point lies beyond the stored depth and the bias. Above 0, it is in shadow.
float beyond(vec3 inMap) {
  return (inMap.z - texture(shadowMap, inMap.xy).r) * depthRange - bias;
}

void main() {
  float pixel = fwidth(vHeight);
  float texels = vInMap.x * float(textureSize(shadowMap, 0).x);
  float gap = beyond(vInMap);
  bool isFloorDark = beyond(vFloorInMap) > 0.0;

  vec3 colour = vHeight > 0.0 ? vec3(0.063, 0.078, 0.11) : vec3(0.15, 0.17, 0.22);
  // Each texel's lane of light, and the ray down its middle.
  float fromMiddle = abs(fract(texels) - 0.5) / fwidth(texels);
  float glow = 0.13 + 0.07 * mod(floor(texels), 2.0) + 0.3 * max(0.0, 1.0 - fromMiddle);
  if (gap < 0.0) colour += glow * vec3(1.0, 0.82, 0.4) * (1.0 - smoothstep(0.6, 1.7, vHeight));
  // The floor, and over it the steps.
  if (abs(vHeight) < 0.03) colour = isFloorDark ? vec3(0.3, 0.42, 0.75) : vec3(1.0);
  colour = mix(colour, vec3(1.0, 0.82, 0.4), clamp(2.5 - abs(gap) / pixel, 0.0, 1.0));
  fragColor = vec4(colour, 1.0);
}
