precision highp float;

varying vec2 vFromCenter;
varying vec3 vCircle;
varying vec4 vColor;

// How much of this pixel a circle covers. One smaller than a pixel covers only its own area.
float coverage(float r, float away) {
  return min(clamp(r + 0.5 - away, 0.0, 1.0), 3.1416 * r * r);
}

void main() {
  float away = length(vFromCenter);
  float nearness = max(1.0 - away / vCircle.x, 0.0);
  float opacity = vCircle.z < 0.5 ? coverage(vCircle.x, away) - coverage(vCircle.y, away)
                : vCircle.z < 1.5 ? nearness * nearness
                                  : 1.0;
  gl_FragColor = vec4(vColor.rgb, vColor.a * opacity);
}
