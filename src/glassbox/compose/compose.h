#pragma once

#include <functional>

#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/animator.h"
#include "glassbox/scene/live_mobile.h"

namespace glassbox {

struct Layout {
  Viewport own;
  std::optional<Viewport> outside;
};

// The whole picture for one camera. With an outside camera too, a half for each: side by side in a
// wide picture, one above the other in a tall one.
Layout layOut(const Camera& camera, const std::optional<Camera>& outside, glm::vec2 size);

// A scene with everything in its place for one frame.
struct PosedScene {
  const Scene& scene;
  LiveMobile& mobile;
  std::vector<Placement> placements;
  Layout layout;
  std::string_view selected;
};

using DrawListSink = std::function<void(const DrawList&)>;

// Makes the frame's draw list, with a pass for each camera and the scene's own first, and hands it
// to `submit`. A 2D scene with a great many polygons comes as several lists, so that its vertices
// need not all be in memory at once. The lettering goes into `annotations`.
void composeFrame(const PosedScene& posed, const FrameInputs& inputs, DrawResources& resources,
                  std::vector<Annotation>& annotations, const DrawListSink& submit);

}  // namespace glassbox
