#include "glassbox/view/view.h"

#include <algorithm>

#include "glassbox/compose/roles.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/math/transform.h"
#include "glassbox/scene/framing.h"
#include "glassbox/scene/picking.h"

namespace glassbox {
namespace {

// A frame without the overlays, which the inspector looks through.
Frame objectsFrame(View& view) {
  Frame frame;
  frame.canvas = view.canvas;
  frame.time = view.clock.time();
  frame.pointer = view.pointer;
  frame.background = view.scene().background;
  frame.placements = view.placements();
  return frame;
}

std::optional<std::string> pickOnGpu(View& view, Instruments* gpu, const Viewport& viewport,
                                     glm::vec2 point, float slack) {
  if (gpu == nullptr || view.scene().objects.empty()) return std::nullopt;
  const Frame frame = objectsFrame(view);
  const std::optional<Pick> pick =
      pickDrawn({*gpu, frame, viewport}, pixelAt(point, view.canvas), slack);
  if (!pick) return std::nullopt;
  return pick->placement != nullptr ? pick->placement->object->name : "";
}

}  // namespace

View::View(SharedResources& shared)
    : shared_(shared),
      lesson_(
          std::make_unique<OpenLesson>(shared, std::make_shared<const SceneFile>("", "{}"), 0)) {}

void View::show(std::unique_ptr<OpenLesson> lesson) {
  lesson_ = std::move(lesson);
  forgetInput();
}

bool View::startStep(std::string_view id) {
  if (!lesson_->showStep(id)) return false;
  forgetInput();
  return true;
}

void View::restart() {
  lesson_->resetControls();
  forgetInput();
}

void View::forgetInput() {
  clock.seek(0);
  animator = {};
  navigation = {};
  selected.clear();
  selectedVertex.reset();
  lastPick.reset();
}

void View::play() {
  animator.forgetAfter(clock.time());
  clock.paused = false;
}

void View::advance(double elapsedSeconds) {
  // After a stall, such as a laptop's sleep, motion carries on from where it was.
  constexpr double longestFrame = 1;
  // An average over about half a second, however long the frames are.
  const double weight = frameSeconds_ > 0 ? std::min(2 * elapsedSeconds, 1.0) : 1;
  frameSeconds_ += (elapsedSeconds - frameSeconds_) * weight;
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

LiveMobile& View::liveMobile() {
  lesson_->mobile().setTime(clock.time());
  return lesson_->mobile();
}

const FlatMobile& View::bodies() { return liveMobile().flat(); }
const Mobile& View::mobile() { return liveMobile().tree(); }

std::vector<Placement> View::placements() { return animator.place(scene().objects, clock.time()); }

Camera View::navigated(Camera camera) {
  auto* flat = std::get_if<FlatCamera>(&camera);
  if (flat != nullptr && !navigation.follows.empty()) {
    if (const std::optional<int> followed = bodies().find(navigation.follows)) {
      flat->center = bodies().positions()[*followed];
    }
  }
  return navigation.applied(camera);
}

Layout View::layout() {
  // With an outside view, the scene's own camera is the subject, so it is the other that moves.
  const Scene& shown = scene();
  if (shown.outside) return layOut(shown.camera, navigated(*shown.outside), canvas.size);
  const Camera camera =
      shown.keepInView ? backedOff(shown.camera, canvas.size, placements()) : shown.camera;
  return layOut(navigated(camera), std::nullopt, canvas.size);
}

std::vector<Viewport> View::viewports() {
  const auto [own, outside] = layout();
  return outside ? std::vector{own, *outside} : std::vector{own};
}

std::optional<Viewport> View::navigableViewport() {
  return scene().navigable ? std::optional(viewports().back()) : std::nullopt;
}

std::string View::pickByGeometry(const Viewport& viewport, glm::vec2 pixel) {
  if (const Object* object = pickObject(placements(), viewport, pixel)) return object->name;
  return liveMobile().pick(viewport.rayThrough(pixel).origin);
}

NamedPixel View::pickNear(glm::vec2 pixel, float reach) {
  for (const Viewport& viewport : viewports()) {
    if (!viewport.contains(pixel)) continue;
    if (const auto drawn = pickOnGpu(*this, shared_.instruments(), viewport, pixel, reach))
      return {*drawn, pixel};
    if (std::string name = pickByGeometry(viewport, pixel); !name.empty() || reach == 0)
      return {name, pixel};
    for (const float radius : {reach / 2, reach}) {
      for (int degrees = 0; degrees < 360; degrees += 45) {
        const glm::vec2 beside =
            pixel + transformDirection(rotation(static_cast<float>(degrees)), {radius, 0});
        if (std::string name = pickByGeometry(viewport, beside); !name.empty())
          return {name, beside};
      }
    }
  }
  return {"", pixel};
}

const Frame& View::compose() {
  composeFrame({scene(), liveMobile(), placements(), layout(), clock.time(), selected}, canvas,
               frame_);
  frame_.pointer = pointer;
  return frame_;
}

void View::draw() {
  if (!shared_.renderer) return;
  counts_ = shared_.renderer->draw(compose());
  bodyCount_ = lesson_->mobile().bodyCount();
  for (const Placement& placement : frame_.placements) bodyCount_ += placement.object->mesh ? 1 : 0;
}

}  // namespace glassbox
