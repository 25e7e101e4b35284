#pragma once

#include <optional>
#include <vector>

#include "glassbox/inspect/clip_space.h"
#include "glassbox/inspect/instruments.h"

// What happened at one pixel.
namespace glassbox {

struct Fragment {
  // `Overdrawn` and `Blended` passed every test, and then had a later fragment drawn over them.
  enum class Fate { Shown, Culled, Discarded, Depth, Overdrawn, Blended };

  const Placement* placement = nullptr;
  int primitive = 0;
  Corners corners{};
  ClipPolygon clip;
  glm::vec3 weights{0};
  float depth = 0;
  // As the shader wrote it, so it may be out of range or NaN.
  Color color{0};
  Fate fate = Fate::Shown;
};

// In drawing order. At most one is `Shown`.
std::vector<Fragment> fragmentsAt(const Subject& subject, glm::ivec2 pixel);

// What the fragment's shader writes there: a tap, or one of the `write` constants.
glm::vec4 readFragment(const Subject& subject, const Fragment& fragment, glm::ivec2 pixel,
                       int writes);

// One fragment tap wherever the object shows, and `unmarked` elsewhere, for the whole canvas.
std::vector<glm::vec4> watchObject(const Subject& subject, const Placement& placement, int tap);

struct Pick {
  // Null for the background.
  const Placement* placement = nullptr;
  // The one asked about, or one of a line close by.
  glm::ivec2 pixel{0};
};

// Nothing if some object's shaders cannot be tapped.
// On the background, it takes the nearest thing within `slack` CSS pixels.
std::optional<Pick> pickDrawn(const Subject& subject, glm::ivec2 pixel, float slack = 0);

}  // namespace glassbox
