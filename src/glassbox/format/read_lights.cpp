#include "glassbox/format/read_lights.h"

#include "glassbox/format/limits.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 3> lightTypes{"directional", "point", "spot"};

glm::vec3 ofLengthOne(glm::vec3 vector, const Field& field, const char* fault) {
  if (glm::length(vector) > 0) return glm::normalize(vector);
  field.fail(fault);
  return {0, 1, 0};
}

Light readLight(const Field& field, Names& names) {
  Fields fields(field, "a light");
  Light light;
  light.name = names.claim(fields["name"], "Light");
  const int type = fields.required("type").choice(lightTypes, -1);
  light.color = fields["color"].color(light.color);
  light.intensity = fields["intensity"].real(light.intensity, notNegative);
  if (type < 0) {
    fields.allowAnyKey();
    return light;
  }
  light.type = static_cast<Light::Type>(type);
  if (light.type == Light::Type::Directional) {
    const Field direction = fields.required("direction");
    light.direction = ofLengthOne(direction.vector(light.direction), direction,
                                  R"("direction" points towards the light, so it cannot be 0.)");
    return light;
  }
  light.position = fields.required("position").vector(glm::vec3(0, 1, 0));
  light.falloff = fields["falloff"].real(light.falloff, notNegative);
  if (light.type == Light::Type::Point) return light;
  light.direction =
      ofLengthOne(fields["target"].vector(glm::vec3(0)) - light.position, field,
                  R"(The spot's "position" is at its "target", so it shines nowhere.)");
  light.angle = fields["angle"].real(light.angle, {0.1, 90});
  light.softness = fields["softness"].real(light.softness, {0, 1});
  return light;
}

}  // namespace

std::shared_ptr<const Lights> readLights(const Field& list, Names& names) {
  Lights lights;
  for (const Field& field : list.itemsUpTo(mostLights)) lights.push_back(readLight(field, names));
  return lights.empty() ? nullptr : std::make_shared<const Lights>(std::move(lights));
}

}  // namespace glassbox
