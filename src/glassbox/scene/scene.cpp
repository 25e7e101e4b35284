#include "glassbox/scene/scene.h"

namespace glassbox {
namespace {

struct ShadedList {
  std::vector<const Object*> found;
  std::set<std::pair<const void*, const void*>> seen;

  void add(const Object& object) {
    const bool isRepeat = last_ != nullptr && object.looksLike(*last_);
    last_ = &object;
    if (!isRepeat && object.mesh &&
        (seen.emplace(object.mesh.get(), object.material.get()).second || object.instances))
      found.push_back(&object);
    for (const Object& child : object.children) add(child);
  }

 private:
  const Object* last_ = nullptr;
};

}  // namespace

std::vector<const Object*> distinctShaded(const Scene& scene) {
  ShadedList list;
  for (const Object& object : scene.objects) list.add(object);
  for (const TexturePass& pass : scene.passes) {
    for (const auto& [name, object] : pass.restyled) list.add(object);
  }
  return std::move(list.found);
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
  if (const Object* object = findObject(scene.objects, name)) return object->color;
  const std::size_t axis = name.size() == 1 ? name[0] - 'x' : axisColors.size();
  return axis < axisColors.size() ? std::optional(axisColors.at(axis)) : std::nullopt;
}

}  // namespace glassbox
