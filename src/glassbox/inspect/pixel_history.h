#pragma once

#include <vector>

#include "glassbox/inspect/clip_space.h"
#include "glassbox/inspect/tapped_scene.h"

// What happened at one pixel.
namespace glassbox {

struct Fragment {
  // `Overdrawn` and `Blended` passed every test, and then had a later fragment drawn over them.
  enum class Fate { Shown, Culled, Discarded, Depth, Overdrawn, Blended };

  const Placement* placement = nullptr;
  // Its place among all the object's primitives.
  int number = 0;
  Primitive primitive;
  ClipPolygon clip;
  glm::vec3 weights{0};
  float depth = 0;
  // As the shader wrote it, so it may be out of range or NaN.
  Color color{0};
  Fate fate = Fate::Shown;
};

// In drawing order. At most one is `Shown`.
std::vector<Fragment> fragmentsAt(TappedScene& scene, glm::ivec2 pixel);

// What the fragments leave in the colour buffer, with the opacity of the one that shows.
Color colorAfter(std::span<const Fragment> fragments, Color background);

// What the fragment's shader writes there: a tap, or one of the `write` constants.
glm::vec4 readFragment(TappedScene& scene, const Fragment& fragment, glm::ivec2 pixel, int writes);

// One fragment tap wherever the object shows, and `unmarked` elsewhere, for the whole canvas.
std::vector<glm::vec4> watchObject(TappedScene& scene, const Placement& placement, int tap);

}  // namespace glassbox
