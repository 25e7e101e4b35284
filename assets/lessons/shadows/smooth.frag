#version 300 es
precision highp float;

uniform highp sampler2D shadowMap;
uniform vec3 lightDirection;
uniform vec4 color;
uniform float extent;  // half the width of the light's box

in vec3 vNormal;  // world space
in vec3 vInMap;
out vec4 fragColor;

const float depthRange = 4.0;  // far - near

// Enough for a slope, as far out as the furthest texel that is read.
float biasFor(vec3 n, float texels) {
  float cosine = clamp(dot(n, lightDirection), 0.1, 1.0);
  float tangent = sqrt(1.0 - cosine * cosine) / cosine;
  float texelWidth = 2.0 * extent / float(textureSize(shadowMap, 0).x);
  return texelWidth * (0.5 + 1.5 * texels * tangent) / depthRange;
}

// 3 × 3 comparisons. The closer a texel's centre, the more it counts.
float shareLit(float depth) {
  vec2 size = vec2(textureSize(shadowMap, 0));
  vec2 here = vInMap.xy * size;  // in texels
  float passed = 0.0, total = 0.0;
  for (int x = -1; x <= 1; ++x) {
    for (int y = -1; y <= 1; ++y) {
      vec2 centre = floor(here) + vec2(x, y) + 0.5;
      vec2 weight = 1.5 - abs(centre - here);
      float stored = textureLod(shadowMap, centre / size, 0.0).r;
      passed += depth > stored ? 0.0 : weight.x * weight.y;
      total += weight.x * weight.y;
    }
  }
  return passed / total;
}

void main() {
  vec3 n = normalize(vNormal);
  float lit = shareLit(vInMap.z - biasFor(n, 1.5));
  // The map knows nothing of what is outside it.
  if (any(greaterThan(abs(vInMap.xy - 0.5), vec2(0.5)))) lit = 1.0;

  vec3 ambient = vec3(0.38, 0.41, 0.52) + 0.06 * n.y;
  vec3 sun = vec3(0.8, 0.72, 0.5) * max(0.0, dot(n, lightDirection));
  fragColor = vec4(color.rgb * (ambient + lit * sun), 1.0);
}
