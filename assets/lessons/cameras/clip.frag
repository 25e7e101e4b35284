#version 300 es
precision highp float;

in vec3 vWorld;   // world space
in vec3 vNormal;  // world space
in vec3 vColor;
uniform mat4 clipFromWorld;  // the eye's camera
out vec4 fragColor;

const vec3 toLight = vec3(0.48, 0.64, 0.6);
const vec3 grey = vec3(0.3, 0.33, 0.4);

void main() {
  // The six tests that GL makes, in clip space.
  vec4 clip = clipFromWorld * vec4(vWorld, 1.0);
  vec3 w = vec3(clip.w);
  bool kept = all(lessThanEqual(abs(clip.xyz), w));

  vec3 n = normalize(vNormal);
  float light = 0.65 + 0.4 * dot(n, toLight);
  fragColor = vec4((kept ? vColor : grey) * light, 1.0);
}
