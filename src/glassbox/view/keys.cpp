#include "glassbox/view/keys.h"

#include <algorithm>

#include <set>
#include "glassbox/view/controls.h"
#include "glassbox/view/dragging.h"
#include "glassbox/view/pointers.h"
#include "glassbox/view/readouts.h"

namespace glassbox {
namespace {

// A name, and perhaps a vertex. A control's handle is listed as its name and this.
using Selection = std::pair<std::string, std::optional<int>>;
constexpr int handleVertex = -1;

void listSystems(const std::vector<SystemPlan>& systems, std::vector<Selection>& found) {
  for (const SystemPlan& system : systems) {
    if (!system.shapes.empty()) found.emplace_back(system.name, std::nullopt);
    listSystems(system.children, found);
  }
}

// The names that can be selected, apart from the bodies', which are too many to list.
std::vector<Selection> selectable(View& view) {
  std::vector<Selection> found;
  for (const Control& control : view.lesson().page().controls) {
    if (control.handle) found.emplace_back(control.name, handleVertex);
  }
  listSystems(view.scene().systems, found);
  const std::vector<Placement>& placements = view.placements();
  std::set<const Placement*> shown;
  for (const Pane& pane : view.layout(placements).cameras) {
    for (const Placement* each : shownIn(pane, view.scene(), placements)) shown.insert(each);
  }
  for (const Placement* placement : shown) {
    const Object& object = *placement->object;
    if (!object.mesh) continue;
    found.emplace_back(object.name, std::nullopt);
    for (int i = 0; object.editable && i < object.mesh->vertexCount(); ++i)
      found.emplace_back(object.name, i);
  }
  return found;
}

KeyEffect selectNeighbour(View& view, bool forwards) {
  const FlatMobile& bodies = view.bodies();
  const std::vector<Selection> others = selectable(view);
  const int total = bodies.size() + static_cast<int>(others.size());
  if (total == 0) return KeyEffect::Unused;

  // The bodies are numbered first, then the other names, and the number `total` means that nothing
  // is selected.
  const auto listed =
      std::find(others.begin(), others.end(),
                view.selectedHandle.empty() ? Selection(view.selected, view.selectedVertex)
                                            : Selection(view.selectedHandle, handleVertex));
  const int now = bodies.find(view.selected)
                      .value_or(bodies.size() + static_cast<int>(listed - others.begin()));
  const int next = forwards ? (now + 1 >= total ? 0 : now + 1) : (now + total - 1) % total;
  std::tie(view.selected, view.selectedVertex) = next < bodies.size()
                                                     ? Selection(bodies.name(next), std::nullopt)
                                                     : others[next - bodies.size()];
  view.lastPick.reset();
  view.selectedHandle.clear();
  if (view.selectedVertex == handleVertex) view.selectHandle(view.selected);
  if (next < bodies.size()) recordPick(view, bodies.positions()[next]);
  return KeyEffect::Selected;
}

KeyEffect moveByArrow(View& view, glm::vec2 direction) {
  constexpr float vertexStep = 8;
  constexpr float cameraStep = 30;
  if (nudgeKnob(view, view.selectedHandle, direction)) return KeyEffect::Used;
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
  if (name == "escape" && !(view.selected.empty() && view.selectedHandle.empty())) {
    view.selectHandle("");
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
