#version 300 es
precision highp float;
uniform vec3 a, b, c, d;  // four texels
uniform vec2 p;
in vec2 vUv;  // (s, t), between their centres
out vec4 fragColor;

// Each rectangle has the colour of the opposite corner.
void main() {
  vec3 bottom = vUv.s < p.s ? b : a;
  vec3 top = vUv.s < p.s ? d : c;
  fragColor = vec4(vUv.t < p.t ? top : bottom, 1.0);
}
