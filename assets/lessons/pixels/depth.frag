#version 300 es
precision highp float;
uniform highp sampler2D depths;
in vec2 vUv;
out vec4 fragColor;

// 0, the near plane, is black. 1, the far plane, is white.
void main() {
  fragColor = vec4(texture(depths, vUv).rrr, 1.0);
}
