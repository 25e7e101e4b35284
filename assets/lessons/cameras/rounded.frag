#version 300 es
precision highp float;

in vec4 vClip;  // clip space
uniform vec4 color;
out vec4 fragColor;

const float largest = 65535.0;  // 16 bits

void main() {
  // Most GPUs keep 24 bits. Round to 16 here, so
  // that every one of them shows the same fight.
  float depth = 0.5 * vClip.z / vClip.w + 0.5;
  gl_FragDepth = round(depth * largest) / largest;
  fragColor = color;
}
