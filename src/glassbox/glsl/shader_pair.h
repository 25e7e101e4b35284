#pragma once

#include <string>

namespace glassbox {

struct ShaderSource {
  // What messages call it.
  std::string file;
  std::string text;
  // The user gave only the other stage, so this one is to be written to suit it.
  bool automatic = false;
};

// The two shaders of a program, as their author wrote them.
struct ShaderPair {
  ShaderSource vertex;
  ShaderSource fragment;
  // Makes an automatic vertex shader stretch the square over the whole picture.
  bool fillsPicture = false;
  // And whether it is to place each instance of its object.
  bool isInstanced = false;
};

}  // namespace glassbox
