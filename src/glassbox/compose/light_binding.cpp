#include "glassbox/compose/light_binding.h"

#include <cstdlib>

namespace glassbox {
namespace {

// A vec3 cannot say that a light is infinitely far away, so it is put this far.
constexpr float veryFar = 1e4F;

// The cosines at which it is dark, and at full strength. Any other light is on in every direction.
glm::vec4 cutoffsOf(const Light& light) {
  if (light.type != Light::Type::Spot) return {-3, -2, 0, 0};
  const float dark = std::cos(glm::radians(light.angle));
  return {dark, std::max(std::cos(glm::radians(light.angle * (1 - light.softness))), dark + 1e-6F),
          0, 0};
}

glm::vec4 valueFor(const Light& light, const Variable& uniform, glm::vec3 origin,
                   const glm::mat4& eyeFromWorld) {
  const Role role = uniform.role;
  const bool isInEyeSpace =
      role == Role::LightPosition || role == Role::LightDirection || role == Role::SpotDirection;
  const glm::mat4 space = isInEyeSpace ? eyeFromWorld : glm::mat4(1);
  switch (role) {
    case Role::LightPosition:
    case Role::WorldLightPosition:
      if (light.type != Light::Type::Directional) return space * glm::vec4(light.position, 1);
      return space * glm::vec4(light.direction * (uniform.type.components == 4 ? 1 : veryFar), 0);
    case Role::LightDirection:
    case Role::WorldLightDirection: {
      const glm::vec3 towards = light.towardsFrom(origin);
      return space *
             glm::vec4(glm::length(towards) > 0 ? glm::normalize(towards) : light.direction, 0);
    }
    case Role::SpotDirection:
    case Role::WorldSpotDirection:
      return space *
             glm::vec4(light.type == Light::Type::Spot ? light.direction : -light.direction, 0);
    case Role::LightColor:
      return {glm::vec3(light.color) * light.intensity, 1};
    case Role::SpotCutoff:
      return cutoffsOf(light);
    default:
      return glm::vec4(light.falloff);
  }
}

}  // namespace

std::vector<float> lightValues(const Variable& uniform, const Placement& placement,
                               const Viewport& viewport) {
  const Lights& lights = *placement.object->material->lights;
  if (uniform.role == Role::LightCount) return {static_cast<float>(lights.size())};
  const std::size_t bracket = uniform.name.find('[');
  const int first = bracket == std::string::npos ? 0 : std::atoi(&uniform.name[bracket + 1]);
  const Light unlit{.name = "", .intensity = 0};
  std::vector<float> values;
  for (int i = first; i < first + uniform.count; ++i) {
    const glm::vec4 value = valueFor(i < std::ssize(lights) ? lights[i] : unlit, uniform,
                                     placement.worldFromModel[3], viewport.eyeFromWorld());
    for (int part = 0; part < uniform.type.components; ++part) values.push_back(value[part]);
  }
  return values;
}

}  // namespace glassbox
