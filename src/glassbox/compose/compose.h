#pragma once

#include "glassbox/compose/frame.h"
#include "glassbox/scene/live_mobile.h"

namespace glassbox {

struct Layout {
  Viewport own;
  std::optional<Viewport> outside;
};

// The whole picture for one camera. With an outside camera too, a half for each: side by side in a
// wide picture, one above the other in a tall one.
Layout layOut(const Camera& camera, const std::optional<Camera>& outside, glm::vec2 size);

// A scene at one moment.
struct Moment {
  const Scene& scene;
  LiveMobile& mobile;
  std::vector<Placement> placements;
  Layout layout;
  double time = 0;
  std::string_view selected;
};

// Overwrites `frame`, whose lists keep their memory from one frame to the next.
void composeFrame(Moment moment, const Canvas& canvas, Frame& frame);

}  // namespace glassbox
