#include "glassbox/scene/object.h"

namespace glassbox {

const Object* findObject(const std::vector<Object>& objects, std::string_view name) {
  for (const Object& object : objects) {
    if (object.name == name) return &object;
    if (const Object* found = findObject(object.children, name)) return found;
  }
  return nullptr;
}

}  // namespace glassbox
