#pragma once

#include <doctest/doctest.h>

#include "glassbox/import/obj.h"
#include "glassbox/lesson/builtins.h"

namespace glassbox {

// In a browser, the page has the OBJ reader read a built-in lesson's models. They have no
// materials.
inline Mesh lessonModel(const std::string& name) {
  Result<ObjFile> file = readObj(builtinBytes("assets/lessons/" + name).value_or(""));
  REQUIRE_MESSAGE(static_cast<bool>(file), name, ": ", file.reason());
  return std::move((*file).mesh);
}

}  // namespace glassbox
