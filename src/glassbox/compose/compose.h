#pragma once

#include <functional>

#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/animator.h"
#include "glassbox/scene/live_mobile.h"

namespace glassbox {

// A scene with everything in its place for one frame.
struct PosedScene {
  const Scene& scene;
  LiveMobile& mobile;
  std::span<const Placement> placements;
  const Layout& layout;
  std::string_view selected;
};

using DrawListSink = std::function<void(const DrawList&)>;

// Makes the frame's draw list, with the scene's passes and then one for each camera, and hands it
// to `submit`. A 2D scene with a great many polygons comes as several lists, so that its vertices
// need not all be in memory at once. The lettering goes into `annotations`.
void composeFrame(const PosedScene& posed, const FrameInputs& inputs, DrawResources& resources,
                  std::vector<Annotation>& annotations, const DrawListSink& submit);

// Only the passes into textures. It gives the inputs for what is drawn after them.
FrameInputs addTexturePasses(const PosedScene& posed, FrameInputs inputs, DrawResources& resources,
                             DrawList& list);

}  // namespace glassbox
