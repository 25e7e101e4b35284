#pragma once

#include <map>
#include <optional>

#include "glassbox/view/knobs.h"
#include "glassbox/view/vertex_editing.h"

namespace glassbox {

// Turns presses and moves of the mouse or of fingers into clicks, drags and pinches.
class Pointers {
 public:
  explicit Pointers(View& view) : view_(view) {}

  void down(int id, glm::vec2 pixel, bool touch);
  void move(int id, glm::vec2 pixel);
  // True if it ended a click, which has then selected what was under the pointer at the press.
  bool up(int id);
  // The browser has taken the pointer away, to scroll with.
  void cancel(int id);

  // Whether a press here would take hold of a knob or a vertex.
  bool overHandle(glm::vec2 pixel, bool touch) const;

 private:
  void pinch(int id, glm::vec2 pixel);
  void click();

  View& view_;
  std::map<int, glm::vec2> pressed_;
  // Where and when the last press began.
  glm::vec2 start_{0};
  double startTime_ = 0;
  bool touch_ = false;
  bool dragging_ = false;
  // What the press took hold of, if anything.
  std::optional<Knob> knob_;
  std::optional<VertexHandle> held_;
};

// For the zoom buttons and keys: towards the selected body, which the camera then follows.
void zoomBy(View& view, float factor);

// For the wheel and for pinches: what is at `pixel` stays there. False if the view cannot zoom.
bool zoomAt(View& view, glm::vec2 pixel, float factor);

}  // namespace glassbox
