#version 300 es
precision highp float;

uniform sampler2D colors, normals;
uniform float bumps;
uniform vec3 lightWorldPosition;

in vec3 vPosition, vNormal, vTangent;  // world space
in vec2 vUv;
out vec4 fragColor;

// T points along u, and N out of the wall.
// Both are in world space, and have length 1.
vec3 bumpedNormal(vec3 T, vec3 N) {
  // Replace this flat normal.
  return N;
}

void main() {
  vec3 n = bumpedNormal(normalize(vTangent), normalize(vNormal));
  vec3 l = normalize(lightWorldPosition - vPosition);
  float light = 0.3 + max(dot(n, l), 0.0);
  fragColor = vec4(light * texture(colors, vUv).rgb, 1.0);
}
