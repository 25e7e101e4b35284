#pragma once

#include "glassbox/frame/frame.h"
#include "glassbox/scene/mobile.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// The whole picture for one camera. With an outside camera too, a half for each: side by side in a
// wide picture, one above the other in a tall one.
std::vector<Viewport> layOut(const Camera& camera, const std::optional<Camera>& outside,
                             glm::vec2 size);

// A scene at one moment, with the mobile already posed.
struct Moment {
  const Scene& scene;
  const Mobile& mobile;
  std::vector<Placement> placements;
  std::vector<Viewport> viewports;
  double time = 0;
};

Frame composeFrame(Moment moment, const Canvas& canvas);

}  // namespace glassbox
