#include "glassbox/view/pointers.h"

#include "glassbox/compose/mark_overlays.h"
#include "glassbox/view/dragging.h"
#include "glassbox/view/readouts.h"

namespace glassbox {
namespace {

// In CSS pixels. A hand is never quite still, and a finger hides what it aims at.
float clickSlack(bool touch) { return touch ? 10 : 4; }
float pickReach(bool touch) { return touch ? 10 : 4; }
float handleReach(bool touch) { return touch ? 24 : 14; }

float knobReach(const View& view, bool touch) {
  return std::max(handleReach(touch), letterSizeFor(view.canvas.size));
}

}  // namespace

void Pointers::down(int id, glm::vec2 pixel, bool touch) {
  pressed_[id] = pixel;
  dragging_ = pressed_.size() > 1;
  knob_ = dragging_ ? std::nullopt : knobNear(view_, pixel, knobReach(view_, touch));
  held_ = dragging_ || knob_ ? std::nullopt : handleNear(view_, pixel, handleReach(touch));
  start_ = pixel;
  startTime_ = view_.clock.time();
  touch_ = touch;
  view_.drag = Drag{pixel, pixel};
}

void Pointers::move(int id, glm::vec2 pixel) {
  if (!pressed_.contains(id)) return;
  if (view_.drag) view_.drag->to = pixel;
  if (!dragging_ && glm::distance(pixel, start_) <= clickSlack(touch_)) return;
  dragging_ = true;
  if (pressed_.size() > 1) {
    pinch(id, pixel);
  } else if (knob_) {
    dragKnob(view_, *knob_, knob_->pixel + pixel - start_);
  } else if (held_) {
    moveVertex(view_, *held_, held_->pixel + pixel - start_);
  } else if (const std::optional<Viewport> viewport = view_.navigableViewport(start_)) {
    view_.navigation.drag(*viewport, pressed_[id], pixel);
  }
  pressed_[id] = pixel;
}

void Pointers::pinch(int id, glm::vec2 pixel) {
  const glm::vec2 before = pressed_[id];
  const glm::vec2 other =
      (pressed_.begin()->first == id ? *pressed_.rbegin() : *pressed_.begin()).second;
  const std::optional<Viewport> viewport = view_.navigableViewport(pixel);
  if (!viewport || before == other || pixel == other) return;
  const glm::vec2 middle = (pixel + other) / 2.0F;
  view_.navigation.drag(*viewport, (before + other) / 2.0F, middle);
  zoomAt(view_, middle, glm::distance(pixel, other) / glm::distance(before, other));
}

bool Pointers::up(int id) {
  const bool clicked = pressed_.contains(id) && !dragging_;
  cancel(id);
  if (clicked) click();
  return clicked;
}

void Pointers::cancel(int id) {
  pressed_.erase(id);
  if (view_.drag && pressed_.empty()) view_.drag->held = false;
}

void Pointers::click() {
  view_.selectHandle(knob_ ? knob_->control : "");
  if (knob_) return;
  // A small body moves on while the button is down, so pick in the scene as it was at the press.
  // Going back to it now, rather than picking at every press, lets a drag start at no cost.
  const double now = view_.clock.time();
  view_.clock.seek(startTime_);
  const auto [name, pixel] =
      held_ ? NamedPixel{held_->object, start_} : view_.pickNear(start_, pickReach(touch_));
  view_.selected = name;
  view_.selectedVertex = held_ ? std::optional(held_->vertex) : std::nullopt;
  recordPick(view_, view_.viewports().front().rayThrough(pixel).origin);
  view_.clock.seek(now);
}

bool Pointers::overHandle(glm::vec2 pixel, bool touch) const {
  return knobNear(view_, pixel, knobReach(view_, touch)) ||
         handleNear(view_, pixel, handleReach(touch));
}

void zoomBy(View& view, float factor) {
  const std::optional<Viewport> viewport = view.navigableViewport();
  if (!viewport) return;
  Navigation& navigation = view.navigation;
  zoomAt(view, viewport->corner() + viewport->size() / 2.0F, factor);
  if (factor > 1 && view.bodies().find(view.selected)) {
    navigation.follows = view.selected;
    navigation.pan = {0, 0};
  } else if (factor < 1 && navigation.zoom <= 1) {
    navigation.follows.clear();
    navigation.pan = {0, 0};
  }
}

bool zoomAt(View& view, glm::vec2 pixel, float factor) {
  const std::optional<Viewport> viewport = view.navigableViewport(pixel);
  if (viewport) view.navigation.zoomAt(*viewport, pixel, factor);
  return viewport.has_value();
}

}  // namespace glassbox
