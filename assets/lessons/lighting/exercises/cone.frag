#version 300 es
precision highp float;

uniform vec3 lightPosition;
uniform vec3 lightColor;
uniform vec3 aim;            // the point that it shines at
uniform float inner, outer;  // from the axis, in degrees
uniform vec4 color;

in vec3 vPosition;  // world space, like the light
in vec3 vNormal;    // world space, of any length
out vec4 fragColor;

// From 0 outside the cone to 1 well inside it.
// l points to the lamp, and has length 1.
float cone(vec3 l) {
  // Replace this. It shines every way.
  return 1.0;
}

void main() {
  vec3 toLight = lightPosition - vPosition;
  float d = length(toLight);
  vec3 l = toLight / d;
  float diffuse = max(0.0, dot(normalize(vNormal), l));
  vec3 light = cone(l) * lightColor * diffuse / (d * d);

  // Decode the colour, light it, and encode the result.
  vec3 surface = pow(color.rgb, vec3(2.2));
  vec3 lit = surface * (vec3(0.05, 0.06, 0.1) + light);
  fragColor = vec4(pow(max(lit, 0.0), vec3(1.0 / 2.2)), 1.0);
}
