#pragma once

#include <memory>
#include <optional>

#include "glassbox/base/diagnostic.h"
#include "glassbox/base/json.h"
#include "glassbox/exercise/finding.h"

namespace glassbox::exercise {

// A shader of a frame, and the text to draw with in its place.
struct ShaderSwap {
  Origin stage = Origin::FragmentShader;
  std::shared_ptr<const std::string> from;
  std::string to;
};

// A mistake that an answer may have made, and the version of the exercise that would prove it.
struct Mutant {
  // With no `mistake`, it is a term that has been left out. A match then only ends the search.
  Finding finding;
  // One of these: a whole scene; or the solution with a shader swapped.
  Json scene{};
  std::optional<ShaderSwap> swap{};
  // It is the answer that has been changed, and the mistake is proved if that gives the solution.
  bool mends = false;
};

}  // namespace glassbox::exercise
