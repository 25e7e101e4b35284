#version 300 es
precision highp float;

uniform highp sampler2D shadowMap;
uniform vec3 lightDirection;
uniform vec4 color;
uniform float extent;  // half the width of the light's box
uniform int reach;     // 1 for 3 × 3 texels, 2 for 5 × 5
uniform bool averageDepths;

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

void main() {
  vec3 n = normalize(vNormal);
  float depth = vInMap.z - biasFor(n, float(reach) + 0.5);
  ivec2 size = textureSize(shadowMap, 0);
  ivec2 here = ivec2(vInMap.xy * vec2(size));

  float passed = 0.0, depths = 0.0, count = 0.0;
  for (int x = -reach; x <= reach; ++x) {
    for (int y = -reach; y <= reach; ++y) {
      ivec2 at = clamp(here + ivec2(x, y), ivec2(0), size - 1);
      float stored = texelFetch(shadowMap, at, 0).r;
      passed += depth > stored ? 0.0 : 1.0;
      depths += stored;
      count += 1.0;
    }
  }
  float lit = passed / count;
  if (averageDepths) lit = depth > depths / count ? 0.0 : 1.0;

  vec3 ambient = vec3(0.38, 0.41, 0.52) + 0.06 * n.y;
  vec3 sun = vec3(0.8, 0.72, 0.5) * max(0.0, dot(n, lightDirection));
  fragColor = vec4(color.rgb * (ambient + lit * sun), 1.0);
}
