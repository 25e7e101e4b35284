#version 300 es
precision highp float;

uniform highp sampler2D shadowMap;
uniform vec3 lightDirection;
uniform vec4 color;
uniform int reach;  // 1 for 3 × 3 texels, 2 for 5 × 5

in vec3 vNormal;  // world space
in vec3 vInMap;   // x and y in the map, and depth: all 0 to 1
out vec4 fragColor;

// From 0 in full shadow to 1 in full light.
// size counts the map's texels across and up.
float lit(vec2 uv, float depth, vec2 size) {
  float passed = 0.0;
  float tests = 0.0;
  for (int x = -reach; x <= reach; ++x) {
    for (int y = -reach; y <= reach; ++y) {
      float stored = texture(shadowMap, uv + vec2(x, y) / size).r;
      passed += depth > stored ? 0.0 : 1.0;
      tests += 1.0;
    }
  }
  return passed / tests;
}

void main() {
  vec3 n = normalize(vNormal);
  vec2 size = vec2(textureSize(shadowMap, 0));
  // A wider grid reaches further down a slope, so it needs more bias.
  float bias = 0.025 * (float(reach) + 1.0);
  float share = lit(vInMap.xy, vInMap.z - bias, size);

  vec3 ambient = vec3(0.38, 0.41, 0.52) + 0.06 * n.y;
  vec3 sun = vec3(0.8, 0.72, 0.5) * max(0.0, dot(n, lightDirection));
  fragColor = vec4(color.rgb * (ambient + share * sun), 1.0);
}
