#version 300 es
precision highp float;

uniform highp sampler2D shadowMap;
uniform vec3 lightDirection;
uniform vec4 color;
uniform float bias;  // in the scene's units

in vec3 vNormal;  // world space
in vec3 vInMap;
out vec4 fragColor;

const float depthRange = 4.0;  // far - near

void main() {
  float stored = texture(shadowMap, vInMap.xy).r;
  float depth = vInMap.z - bias / depthRange;
  float lit = depth > stored ? 0.0 : 1.0;

  vec3 n = normalize(vNormal);
  vec3 ambient = vec3(0.38, 0.41, 0.52) + 0.06 * n.y;
  vec3 sun = vec3(0.8, 0.72, 0.5) * max(0.0, dot(n, lightDirection));
  fragColor = vec4(color.rgb * (ambient + lit * sun), 1.0);
}
