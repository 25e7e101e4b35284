#version 300 es
precision highp float;
uniform sampler2D colors, normals;
uniform float bumps;
uniform vec3 lightWorldPosition;
in vec3 vPosition, vNormal, vTangent;  // world space
in vec2 vUv;
out vec4 fragColor;

void main() {
  // From a colour to a direction in tangent space.
  vec3 m = 2.0 * texture(normals, vUv).rgb - 1.0;
  m.xy *= bumps;

  // From tangent space to world space.
  vec3 N = normalize(vNormal);
  vec3 T = normalize(vTangent);
  vec3 B = cross(N, T);
  vec3 n = normalize(m.x * T + m.y * B + m.z * N);

  vec3 l = normalize(lightWorldPosition - vPosition);
  float light = 0.2 + max(dot(n, l), 0.0);
  fragColor = vec4(light * texture(colors, vUv).rgb, 1.0);
}
