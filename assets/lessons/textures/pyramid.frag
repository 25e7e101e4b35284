#version 300 es
precision highp float;
uniform sampler2D picture;
in vec2 vUv;
in vec3 vPosition;  // eye space
out vec4 fragColor;

void main() {
  vec3 color = texture(picture, vUv).rgb;

  // Light each face by its own flat normal.
  vec3 n = normalize(cross(dFdx(vPosition),
                           dFdy(vPosition)));
  float light = max(dot(n, vec3(-0.7, 0.0, 0.7)), 0.0);
  fragColor = vec4(color * (0.45 + 0.6 * light), 1.0);
}
