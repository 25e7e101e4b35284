precision highp float;

varying vec3 vDisc;
varying vec4 vColor;

void main() {
  float r = vDisc.z;
  // How much of this pixel the disc covers. One smaller than a pixel covers only its own area.
  float coverage = min(clamp(r + 0.5 - distance(gl_FragCoord.xy, vDisc.xy), 0.0, 1.0), 3.1416 * r * r);
  gl_FragColor = vec4(vColor.rgb, vColor.a * coverage);
}
