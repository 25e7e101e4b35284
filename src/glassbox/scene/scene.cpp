#include "glassbox/scene/scene.h"

namespace glassbox {
namespace {

void listShaded(const std::vector<Object>& objects, std::vector<const Object*>& found) {
  for (const Object& object : objects) {
    if (object.mesh) found.push_back(&object);
    listShaded(object.children, found);
  }
}

}  // namespace

std::vector<const Object*> allShaded(const Scene& scene) {
  std::vector<const Object*> found;
  listShaded(scene.objects, found);
  for (const TexturePass& pass : scene.passes) {
    for (const auto& [name, object] : pass.restyled) found.push_back(&object);
  }
  return found;
}

const Object* findShaded(const Scene& scene, std::string_view name) {
  for (const TexturePass& pass : scene.passes) {
    if (pass.name == name && !pass.restyled.empty()) return &pass.restyled.begin()->second;
  }
  return findObject(scene.objects, name);
}

const Light* findLight(const Scene& scene, std::string_view name) {
  if (!scene.lights) return nullptr;
  for (const Light& light : *scene.lights) {
    if (light.name == name) return &light;
  }
  return nullptr;
}

std::optional<Color> colorNamed(const Scene& scene, std::string_view name) {
  for (const Mark& mark : scene.marks) {
    if (mark.name == name) return mark.color;
  }
  if (const Light* light = findLight(scene, name)) return light->color;
  if (const Object* object = findObject(scene.objects, name)) return object->material.color;
  const std::size_t axis = name.size() == 1 ? name[0] - 'x' : axisColors.size();
  return axis < axisColors.size() ? std::optional(axisColors.at(axis)) : std::nullopt;
}

}  // namespace glassbox
