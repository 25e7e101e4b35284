#version 300 es
in vec3 position;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform mat4 lightMatrix;

out vec3 vInMap;
out vec3 vFloorInMap;  // the same, for the floor straight above or below
out float vHeight;     // world space

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vInMap = (lightMatrix * world).xyz * 0.5 + 0.5;
  vFloorInMap = (lightMatrix * vec4(world.x, 0.0, world.zw)).xyz * 0.5 + 0.5;
  vHeight = world.y;
  gl_Position = viewProjectionMatrix * world;
}
