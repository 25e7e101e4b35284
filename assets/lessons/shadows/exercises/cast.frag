#version 300 es
precision highp float;

uniform highp sampler2D shadowMap;
uniform vec3 lightPosition;
uniform vec4 color;
uniform float bias;  // in the map's depths, which run from 0 to 1

in vec3 vPosition, vNormal;  // world space
in vec4 vLightClip;          // the light's clip space
out vec4 fragColor;

// 1 if the lamp reaches this point, and 0 if not.
float lit(vec4 clip) {
  // Replace this. It casts no shadows.
  return 1.0;
}

void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightPosition - vPosition);
  vec3 ambient = vec3(0.38, 0.41, 0.52) + 0.06 * n.y;
  vec3 lamp = vec3(0.8, 0.72, 0.5) * max(0.0, dot(n, l));
  fragColor = vec4(color.rgb * (ambient + lit(vLightClip) * lamp), 1.0);
}
