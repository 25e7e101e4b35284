#pragma once

#include <span>
#include <string_view>

namespace glassbox {

struct BuiltinFile {
  // From the top of the project: "assets/lessons/torus.json".
  std::string_view path;
  std::string_view bytes;
};

// Everything in assets/ and shaders/, except that the browser's engine has only the lessons in
// assets/lessons/first.txt. The build writes this function.
std::span<const BuiltinFile> builtinFiles();

}  // namespace glassbox
