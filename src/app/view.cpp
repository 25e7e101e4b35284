#include "glassbox/app/view.h"

#include <algorithm>

#include "glassbox/frame/overlays.h"
#include "glassbox/frame/roles.h"
#include "glassbox/scene/picking.h"

namespace glassbox {

View::View(Commons& commons)
    : commons_(commons),
      lesson_(std::make_unique<OpenLesson>(commons, OpenLesson::Source{"", "{}"}, 0)) {}

void View::show(std::unique_ptr<OpenLesson> lesson) {
  lesson_ = std::move(lesson);
  forgetInput();
}

bool View::startStep(std::string_view id) {
  if (!lesson_->showStep(id)) return false;
  forgetInput();
  return true;
}

void View::forgetInput() {
  clock.seek(0);
  animator = {};
  navigation = {};
  selected.clear();
  selectedVertex.reset();
  clicked.reset();
}

void View::play() {
  animator.forgetAfter(clock.time());
  clock.paused = false;
}

void View::advance(double elapsedSeconds) {
  // After a stall, such as a laptop's sleep, motion carries on from where it was.
  constexpr double longestFrame = 1;
  clock.advance(moves() ? std::min(elapsedSeconds, longestFrame) : elapsedSeconds);
}

bool View::moves() const {
  return lesson_->mobile().moves() || anyMoves(scene().objects, animator);
}

bool View::animated() const { return lesson_->mobile().moves() || anyMoves(scene().objects, {}); }

bool View::anyMoves(const std::vector<Object>& objects, const Animator& steered) const {
  const auto readsTime = [this](const Object& object) {
    const ProgramInterface* program = lesson_->programOf(object);
    return program != nullptr &&
           std::any_of(program->uniforms.begin(), program->uniforms.end(),
                       [&object](const Variable& uniform) {
                         return asBound(uniform, object.material, false).role == Role::Time;
                       });
  };
  return std::any_of(objects.begin(), objects.end(), [&](const Object& object) {
    return steered.moves(object, clock.time()) || readsTime(object) ||
           anyMoves(object.children, steered);
  });
}

const Mobile& View::mobile() {
  lesson_->mobile().setTime(clock.time());
  return lesson_->mobile();
}

std::vector<Placement> View::placements() { return animator.place(scene().objects, clock.time()); }

Camera View::navigated(Camera camera) {
  auto* flat = std::get_if<FlatCamera>(&camera);
  if (flat != nullptr && !navigation.follows.empty()) {
    if (const CoordinateSystem* followed = mobile().root().find(navigation.follows)) {
      flat->center = followed->worldFromLocal()[2];
    }
  }
  return navigation.applied(camera);
}

std::vector<Viewport> View::viewports() {
  // With an outside view, the scene's own camera is the subject, so it is the other that moves.
  const Scene& shown = scene();
  return shown.outside ? layOut(shown.camera, navigated(*shown.outside), canvas.size)
                       : layOut(navigated(shown.camera), std::nullopt, canvas.size);
}

std::optional<Viewport> View::navigableViewport() {
  return scene().navigable ? std::optional(viewports().back()) : std::nullopt;
}

std::string View::pick(glm::vec2 pixel) {
  for (const Viewport& viewport : viewports()) {
    if (!viewport.contains(pixel)) continue;
    if (const Object* object = pickObject(placements(), viewport, pixel)) return object->name;
    const glm::vec2 point = viewport.rayThrough(pixel).origin;
    if (const CoordinateSystem* system = pickSystem(mobile().root(), point))
      return system->objectName;
  }
  return "";
}

void View::draw() {
  if (!commons_.renderer) return;
  const Mobile& posed = mobile();
  Frame frame = composeFrame({scene(), posed, placements(), viewports(), clock.time()}, canvas);
  frame.pointer = pointer;
  if (const CoordinateSystem* body =
          scene().bodies.empty() ? nullptr : posed.root().find(selected)) {
    Pass& pass = frame.passes.front();
    Sketch sketch(pass.viewport, pass.overlay, frame.annotations);
    sketchSelection(sketch, *body, frame.background);
  }

  counts_ = commons_.renderer->draw(frame);
  bodyCount_ =
      posed.bodyCount() + static_cast<int>(std::count_if(
                              frame.placements.begin(), frame.placements.end(),
                              [](const Placement& each) { return each.object->mesh != nullptr; }));
  annotations_ = std::move(frame.annotations);
}

}  // namespace glassbox
