attribute vec3 position;
uniform mat4 projectionMatrix;
uniform vec3 theta;  // degrees
varying vec2 vUv;

void main() {
  vec3 c = cos(radians(theta));
  vec3 s = sin(radians(theta));
  // Each line is a column, not a row.
  mat3 rx = mat3(1.0,  0.0, 0.0,
                 0.0,  c.x, s.x,
                 0.0, -s.x, c.x);
  mat3 ry = mat3(c.y, 0.0, -s.y,
                 0.0, 1.0,  0.0,
                 s.y, 0.0,  c.y);
  mat3 rz = mat3( c.z, s.z, 0.0,
                 -s.z, c.z, 0.0,
                  0.0, 0.0, 1.0);
  vUv = position.xy + 0.5;
  vec4 point = vec4(rz * ry * rx * position, 1.0);
  gl_Position = projectionMatrix * point;
}
