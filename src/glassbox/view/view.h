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

// What the scene itself cost. Overlays and the outside view are left out.
struct DrawCounts {
  int drawCalls = 0;
  std::int64_t vertices = 0;
  std::int64_t triangles = 0;
};

struct NamedPixel {
  std::string name;
  glm::vec2 pixel;
};

// One <glassbox-view>: a lesson, a clock, and what the user has done. Its picture is a function of
// these alone, so to seek, or to draw again after a lost context, is only to compose a new frame.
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
  // A control with a handle, for the arrow keys to move. Then no object is selected.
  std::string selectedHandle;
  // The "pick" read-out, as it was when the selection was made.
  std::optional<Table> lastPick;

  // For shaders that ask. See `FrameInputs`.
  std::optional<glm::vec2> pointer;
  std::optional<Drag> drag;
  double date = 0;

  // Never null: before anything is loaded, it is an empty scene.
  OpenLesson& lesson() { return *lesson_; }
  const Scene& scene() const { return lesson_->scene(); }
  void show(std::unique_ptr<OpenLesson> lesson);
  // Back to the start of a step, with every control as the file has it. If files are missing it
  // returns them, and changes nothing.
  FileList startStep(std::string_view id);
  // Undoes all that was done with controls, buttons, the camera and the clock. Other edits stay.
  void restart();

  void selectHandle(std::string control);
  bool hasKnobs() const;

  void play();
  // It pauses too.
  void seek(double seconds);
  void advance(double elapsedSeconds);
  // Whether a shader of the scene has a uniform in one of these roles.
  bool reads(std::initializer_list<Role> roles) const;
  bool hasShaderLoop() const;
  // Whether the picture would change if the clock ran on.
  bool moves() const;
  // The same, if the user had not stopped any motion with a button.
  bool animated() const;
  // A shader must get two frames after a press, even in a still scene: iMouse.w turns negative in
  // the second.
  bool needsAnotherFrame() const;

  // The scene as it is now.
  const FlatMobile& bodies();
  // Slow for a large scene, the first time.
  const Mobile& mobile();
  // They last until the scene, the time or the animator changes and they are asked for again.
  const std::vector<Placement>& placements();
  std::vector<Viewport> viewports();
  Layout layout(std::span<const Placement> placed) { return layoutOf(scene(), placed); }
  Layout layoutOf(const Scene& shown, std::span<const Placement> placed);
  // The viewport whose camera is moved by dragging and zooming, if any. Of several, the one at
  // `pixel`.
  std::optional<Viewport> navigableViewport(glm::vec2 pixel = glm::vec2(-1));

  // The name of what is shown at a pixel; empty for the background.
  std::string pick(glm::vec2 pixel) { return pickNear(pixel, 0).name; }
  // The same or, after a miss, what is within `reach` pixels. In 2D, also the pixel that hit it.
  NamedPixel pickNear(glm::vec2 pixel, float reach);

  FrameInputs frameInputs() const { return {canvas, clock.time(), pointer, drag, date}; }
  // Null while the GL context is lost. Then there is no draw list either.
  DrawResources* graphics() const { return shared_.graphics.get(); }
  enum class Purpose { Drawing, Readouts, Inspector };
  void compose(const DrawListSink& submit, Purpose purpose = Purpose::Drawing);
  void draw();
  // Of the last frame drawn.
  const DrawCounts& counts() const { return counts_; }
  int bodyCount() const { return bodyCount_; }
  const std::vector<Annotation>& annotations() const { return annotations_; }
  // A moving average; 0 until the clock has run.
  double framesPerSecond() const { return frameSeconds_ > 0 ? 1 / frameSeconds_ : 0; }

 private:
  void forgetInput();
  bool movesUnder(const Animator& steered) const;
  NamedPixel pickBody(const Viewport& viewport, glm::vec2 pixel, float reach);

  void count(const DrawList& list);
  LiveMobile& liveMobile();
  // A camera needs to know where the objects are only if it keeps them in view.
  Layout quickLayout();
  Camera navigated(Camera camera);
  PosedScene posed();
  void annotateKnobs();

  SharedResources& shared_;
  std::unique_ptr<OpenLesson> lesson_;
  // Of the last frame. It is kept for its memory.
  Layout layout_;
  DrawCounts counts_;
  int bodyCount_ = 0;
  std::vector<Annotation> annotations_;
  double frameSeconds_ = 0;
};

}  // namespace glassbox
