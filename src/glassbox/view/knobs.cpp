#include "glassbox/view/knobs.h"

#include "glassbox/math/transform.h"
#include "glassbox/view/nearest.h"

namespace glassbox {

glm::vec3 coordinatesOf(View& view, const Control& control) {
  glm::vec3 value(0);
  for (int axis = 0; axis < std::ssize(control.coordinates); ++axis)
    value[axis] = static_cast<float>(
        controlledValue(view.lesson().controlled(), control.coordinates[axis]).number());
  return value;
}

Ball ballOf(const Handle& handle, glm::vec3 value, const Landmarks& landmarks) {
  const float length = glm::length(transformDirection(landmarks.worldFrom(handle.in), value));
  return {landmarks.placeOf(handle.from, handle.in), handle.length.value_or(length)};
}

glm::vec2 withinReach(const Viewport& viewport, glm::vec2 pixel) {
  const glm::vec2 inset = glm::min(glm::vec2(12), viewport.size() / 2.0F);
  return glm::clamp(pixel, viewport.corner() + inset, viewport.corner() + viewport.size() - inset);
}

std::vector<Knob> knobsOf(View& view) {
  std::vector<Knob> knobs;
  if (!view.hasKnobs()) return knobs;
  const std::vector<Placement>& placements = view.placements();
  const Layout layout = view.layout(placements);
  const Landmarks landmarks(view.scene(), placements, layout);
  for (const Control& control : view.lesson().page().controls) {
    if (!control.handle) continue;
    const Handle& handle = *control.handle;
    const glm::vec3 value = coordinatesOf(view, control);
    glm::vec3 place = landmarks.placeOf({value, handle.mark}, handle.in);
    glm::vec3 outwards(0);
    if (control.type == ControlType::Direction) {
      const Ball ball = ballOf(handle, value, landmarks);
      outwards = unit(transformDirection(landmarks.worldFrom(handle.in), value));
      place = ball.center + ball.radius * outwards;
    }
    const std::size_t before = knobs.size();
    std::optional<Knob> atEdge;
    for (const Pane& pane : layout.cameras) {
      if (!pane.isAmong(handle.seenBy) || !(pane.viewport.clipFromWorld(place).w > 1e-4F)) continue;
      const glm::vec2 pixel = pane.viewport.pixelFromWorld(place);
      // One that is only just beyond the rim comes round to the front.
      const bool facesEye =
          glm::dot(outwards, unit(pane.viewport.rayThrough(pixel).direction)) < 0.3F;
      Knob knob{control.name, std::string(pane.name), pixel, handle.color, facesEye};
      if (layout.cameraAt(pixel) == &pane) knobs.push_back(knob);
      knob.pixel = withinReach(pane.viewport, pixel);
      if (!atEdge) atEdge = knob;
    }
    // One that is chosen, but out of the picture, waits at the edge to be brought back.
    if (atEdge && knobs.size() == before && control.name == view.selectedHandle)
      knobs.push_back(*atEdge);
  }
  return knobs;
}

std::optional<Knob> knobNear(View& view, glm::vec2 pixel, float reach) {
  return nearestWithin(knobsOf(view), pixel, reach);
}

}  // namespace glassbox
