#pragma once

#include <memory>
#include <optional>
#include <string>

#include "glassbox/compose/compose.h"
#include "glassbox/lesson/open_lesson.h"
#include "glassbox/readouts/table.h"
#include "glassbox/view/clock.h"
#include "glassbox/view/navigation.h"

namespace glassbox {

struct NamedPixel {
  std::string name;
  glm::vec2 pixel;
};

// One <glassbox-view>: a lesson, a clock, and what the user has done. Its picture is a function of
// these alone, which is why seeking, and drawing again after a lost context, need no code of their
// own.
class View {
 public:
  explicit View(SharedResources& shared);

  Canvas canvas;
  Clock clock;
  Animator animator;
  Navigation navigation;
  // The name that the label shows; empty for none.
  std::string selected;
  // A vertex of the selected object, for the arrow keys to move.
  std::optional<int> selectedVertex;
  // The "pick" read-out, as it was when the selection was made.
  std::optional<Table> lastPick;

  // Where the pointer last was, for shaders that ask.
  std::optional<glm::vec2> pointer;

  // Never null: before anything is loaded, it is an empty scene.
  OpenLesson& lesson() { return *lesson_; }
  const Scene& scene() const { return lesson_->scene(); }
  void show(std::unique_ptr<OpenLesson> lesson);
  // Back to the start of a step, with every control as the file has it.
  bool startStep(std::string_view id);
  // Undoes all that was done with controls, buttons, the camera and the clock. Other edits stay.
  void restart();

  void play();
  void advance(double elapsedSeconds);
  // Whether the picture would change if the clock ran on.
  bool moves() const;
  // The same, if no motion were being held.
  bool animated() const;

  // The scene as it is now.
  const FlatMobile& bodies();
  // Slow for a large scene, the first time.
  const Mobile& mobile();
  std::vector<Placement> placements();
  std::vector<Viewport> viewports();
  // The one that dragging and zooming move, if any.
  std::optional<Viewport> navigableViewport();

  // The name of what is shown at a pixel; empty for the background.
  std::string pick(glm::vec2 pixel) { return pickNear(pixel, 0).name; }
  // The same or, after a miss, what is within `reach` pixels. In 2D, also the pixel that hit it.
  NamedPixel pickNear(glm::vec2 pixel, float reach);

  // Good until the scene next changes.
  const Frame& compose();
  void draw();
  // Of the last frame drawn.
  const DrawCounts& counts() const { return counts_; }
  int bodyCount() const { return bodyCount_; }
  const std::vector<Annotation>& annotations() const { return frame_.annotations; }
  // Lately; 0 until the clock has run.
  double framesPerSecond() const { return frameSeconds_ > 0 ? 1 / frameSeconds_ : 0; }

 private:
  void forgetInput();
  bool anyMoves(const std::vector<Object>& objects, const Animator& steered) const;
  std::string pickByGeometry(const Viewport& viewport, glm::vec2 pixel);
  LiveMobile& liveMobile();
  Camera navigated(Camera camera);
  Layout layout();

  SharedResources& shared_;
  std::unique_ptr<OpenLesson> lesson_;
  DrawCounts counts_;
  int bodyCount_ = 0;
  Frame frame_;
  double frameSeconds_ = 0;
};

}  // namespace glassbox
