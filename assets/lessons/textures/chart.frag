#version 300 es
precision highp float;
uniform vec2 spot;
in vec2 vUv;
in vec3 vNormal;  // eye space
out vec4 fragColor;

// This texture is worked out, and not read from a picture.
void main() {
  vec2 square = floor(vUv * 12.0);
  float odd = mod(square.x + square.y, 2.0);
  vec3 color = mix(vec3(0.2, 0.3, 0.48), vec3(0.34, 0.47, 0.68), odd);

  float inSpot = 1.0 - smoothstep(0.078, 0.082, distance(vUv, spot));
  color = mix(color, vec3(1.0, 0.72, 0.3), inSpot);

  float light = 0.4 + 0.6 * max(normalize(vNormal).z, 0.0);
  fragColor = vec4(color * light, 1.0);
}
