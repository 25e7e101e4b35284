#include "glassbox/app/keys.h"

#include <algorithm>

#include "glassbox/app/controls.h"
#include "glassbox/app/pointers.h"
#include "glassbox/scene/walk.h"

namespace glassbox {
namespace {

using Selection = std::pair<std::string, std::optional<int>>;

struct BodyLister : Visitor {
  std::vector<Selection> found;

  void visitShapes(const CoordinateSystem& system, const Mat3Stack& /*stack*/) override {
    found.emplace_back(system.objectName, std::nullopt);
  }
};

std::vector<Selection> selectable(View& view) {
  BodyLister lister;
  walk(view.mobile().root(), lister);
  for (const Placement& placement : view.placements()) {
    const Object& object = *placement.object;
    if (!object.mesh) continue;
    lister.found.emplace_back(object.name, std::nullopt);
    for (int i = 0; object.editable && i < object.mesh->vertexCount(); ++i) {
      lister.found.emplace_back(object.name, i);
    }
  }
  return std::move(lister.found);
}

KeyEffect selectNeighbour(View& view, bool forwards) {
  std::vector<Selection> all = selectable(view);
  if (all.empty()) return KeyEffect::Unused;
  if (!forwards) std::reverse(all.begin(), all.end());
  auto next = std::find(all.begin(), all.end(), Selection(view.selected, view.selectedVertex));
  if (next == all.end() || ++next == all.end()) next = all.begin();
  std::tie(view.selected, view.selectedVertex) = *next;
  if (const CoordinateSystem* system = view.mobile().root().find(view.selected)) {
    view.clicked = system->worldFromLocal()[2];
  }
  return KeyEffect::Selected;
}

KeyEffect moveByArrow(View& view, glm::vec2 direction) {
  constexpr float vertexStep = 8;
  constexpr float cameraStep = 30;
  for (const VertexHandle& handle : vertexHandles(view)) {
    if (handle.object != view.selected || handle.vertex != view.selectedVertex) continue;
    moveVertex(view, handle, handle.pixel + vertexStep * direction);
    return KeyEffect::Used;
  }
  const std::optional<Viewport> viewport = view.navigableViewport();
  if (!viewport) return KeyEffect::Unused;
  view.navigation.drag(*viewport, cameraStep * direction, {0, 0});
  return KeyEffect::Used;
}

}  // namespace

KeyEffect pressKey(View& view, std::string_view key) {
  const std::string name = lowerCase(key);
  for (const Control& control : view.lesson().page().controls) {
    if (control.key.empty() || lowerCase(control.key) != name) continue;
    operate(view, control);
    return KeyEffect::Used;
  }

  if (name == "n" || name == "b") return selectNeighbour(view, name == "n");
  if (name == "escape" && !view.selected.empty()) {
    view.selected.clear();
    view.selectedVertex.reset();
    return KeyEffect::Selected;
  }
  if (name == "arrowleft") return moveByArrow(view, {-1, 0});
  if (name == "arrowright") return moveByArrow(view, {1, 0});
  if (name == "arrowup") return moveByArrow(view, {0, -1});
  if (name == "arrowdown") return moveByArrow(view, {0, 1});

  if (!view.scene().navigable) return KeyEffect::Unused;
  if (name == "+" || name == "=" || name == "-") {
    zoomBy(view, name == "-" ? 0.5F : 2);
  } else if (name == "0") {
    view.navigation = {};
  } else {
    return KeyEffect::Unused;
  }
  return KeyEffect::Used;
}

}  // namespace glassbox
