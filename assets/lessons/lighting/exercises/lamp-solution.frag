#version 300 es
precision highp float;

uniform vec3 lightPosition;
uniform vec3 lightColor;
uniform vec4 color;

in vec3 vPosition;  // world space, like the light
in vec3 vNormal;    // world space, of any length
out vec4 fragColor;

// The diffuse light that this point gets from the lamp.
vec3 lampLight() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightPosition - vPosition);
  float d = distance(lightPosition, vPosition);
  float diffuse = max(0.0, dot(n, l));
  return lightColor * diffuse / (d * d);
}

void main() {
  vec3 light = lampLight();

  // Decode the colour, light it, and encode the result.
  vec3 surface = pow(color.rgb, vec3(2.2));
  vec3 lit = surface * (vec3(0.05, 0.06, 0.1) + light);
  fragColor = vec4(pow(max(lit, 0.0), vec3(1.0 / 2.2)), 1.0);
}
