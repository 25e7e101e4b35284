#version 300 es
precision highp float;

uniform vec3 lightPosition;
uniform vec3 lightColor;
uniform vec4 color;

in vec3 vPosition;  // world space, like the light
in vec3 vNormal;
out vec4 fragColor;

void main() {
  vec3 toLight = lightPosition - vPosition;
  float d = length(toLight);
  vec3 l = toLight / d;
  float diffuse = max(0.0, dot(normalize(vNormal), l));
  vec3 light = lightColor * diffuse / (d * d);

  // Decode the colour, light it, and encode the result.
  vec3 surface = pow(color.rgb, vec3(2.2));
  vec3 ambient = vec3(0.03, 0.04, 0.07);
  fragColor = vec4(pow(surface * (ambient + light), vec3(1.0 / 2.2)), 1.0);
}
