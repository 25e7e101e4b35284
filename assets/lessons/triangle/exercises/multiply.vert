attribute vec3 position;
uniform mat4 modelMatrix;       // model to world
uniform mat4 viewMatrix;        // world to eye
uniform mat4 projectionMatrix;  // eye to clip

void main() {
  vec4 point = vec4(position, 1.0);  // model space
  gl_Position = projectionMatrix * viewMatrix *
      modelMatrix * point;
}
