#pragma once

#include "glassbox/glsl/rewrite.h"
#include "glassbox/glsl/shader.h"

// Translates GLSL ES 1.00 to 3.00. A page has one context, which is WebGL 2 if it can be, and that
// neither has WebGL 1's extensions for 1.00 shaders, nor links shaders of two versions.
namespace glassbox::glsl {

// Goes before a name of the user's that 3.00 has another use for.
inline constexpr std::string_view renamingPrefix = "glassbox_";

// What 3.00 calls one of 1.00's built-in functions or variables. Other names stay the same.
std::string builtinNameIn300(std::string_view name);

struct Translation {
  // Lines to put around the translated code.
  std::string before;
  std::string after;
  // For a shader that is taken to be 3.00 already: what it has that 3.00 would have refused.
  std::vector<Remark> notes;
};

// Adds to `renamed` the names of the variables and structs that it changes.
Translation translateTo300(const Shader& shader, Rewrite& rewrite, NameTable& renamed);

// For a shader that stays 1.00. The page switches WebGL 1's extensions on, and then a shader's own
// fwidth() would clash with the built-in one.
void avoidExtensionNames(const SyntaxTree& tree, Rewrite& rewrite);

// Makes a shader that is 3.00 already agree with a translated partner.
void followRenaming(const SyntaxTree& tree, Rewrite& rewrite, const NameTable& renamed);

}  // namespace glassbox::glsl
