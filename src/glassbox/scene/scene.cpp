#include "glassbox/scene/scene.h"

namespace glassbox {

std::optional<Color> colorNamed(const Scene& scene, std::string_view name) {
  if (const Object* object = findObject(scene.objects, name)) return object->material.color;
  const std::size_t axis = name.size() == 1 ? name[0] - 'x' : axisColors.size();
  return axis < axisColors.size() ? std::optional(axisColors.at(axis)) : std::nullopt;
}

}  // namespace glassbox
