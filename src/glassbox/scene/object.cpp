#include "glassbox/scene/object.h"
#include "glassbox/math/transform.h"

namespace glassbox {

glm::mat4 Object::parentFromLocal(const Pose3& moved, float share) const {
  if (matrix) return translation(moved.origin) * *matrix * rotation(moved.orientation);
  if (!turn && pivot == glm::vec3(0)) return moved.parentFromLocal();
  return translation(moved.origin + pivot) * rotation(moved.orientation) *
         glm::mat4_cast(turn ? turn->valueAt(share) : glm::quat(1, 0, 0, 0)) *
         scaling(moved.scale) * translation(-pivot);
}

Color colorOf(const Object& object, const MeshPart* part) {
  const Material& material = *object.material;
  return part == nullptr || material.texture || material.colorIsGiven ? object.color : part->color;
}

const Object* findObject(const std::vector<Object>& objects, std::string_view name) {
  for (const Object& object : objects) {
    if (object.name == name) return &object;
    if (const Object* found = findObject(object.children, name)) return found;
  }
  return nullptr;
}

}  // namespace glassbox
