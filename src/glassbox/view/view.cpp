#include "glassbox/view/view.h"

#include <algorithm>

#include "glassbox/compose/mark_overlays.h"
#include "glassbox/compose/roles.h"
#include "glassbox/math/transform.h"
#include "glassbox/view/knobs.h"
#include "glassbox/view/object_picking.h"
#include "glassbox/view/ray_picking.h"

namespace glassbox {
namespace {

// `test` is tried on every object of the trees, until one passes.
template <typename Test>
bool anyObject(const std::vector<Object>& objects, const Test& test) {
  return std::any_of(objects.begin(), objects.end(), [&test](const Object& object) {
    return test(object) || anyObject(object.children, test);
  });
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

FileList View::startStep(std::string_view id) {
  FileList wanted;
  if (lesson_->showStep(id, wanted)) forgetInput();
  return wanted;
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
  selectedHandle.clear();
  lastPick.reset();
  drag.reset();
}

void View::selectHandle(std::string control) {
  selected.clear();
  selectedVertex.reset();
  lastPick.reset();
  selectedHandle = std::move(control);
}

bool View::hasKnobs() const {
  const std::vector<Control>& controls = lesson_->page().controls;
  return std::any_of(controls.begin(), controls.end(),
                     [](const Control& each) { return each.handle.has_value(); });
}

void View::play() {
  animator.forgetAfter(clock.time());
  clock.paused = false;
}

void View::seek(double seconds) {
  clock.paused = true;
  clock.seek(seconds);
}

void View::advance(double elapsedSeconds) {
  // After a stall, such as a laptop's sleep, motion carries on from where it was.
  constexpr double longestFrame = 1;
  // An average over about half a second, however long the frames are.
  const double weight = frameSeconds_ > 0 ? std::min(2 * elapsedSeconds, 1.0) : 1;
  frameSeconds_ += (elapsedSeconds - frameSeconds_) * weight;
  clock.advance(moves() ? std::min(elapsedSeconds, longestFrame) : elapsedSeconds);
}

bool View::reads(std::initializer_list<Role> roles) const {
  for (const Object* object : lesson_->shaded()) {
    const ProgramInterface* program = lesson_->programOf(*object);
    if (program == nullptr) return false;
    for (const Variable& each : program->uniforms) {
      const Role role = asBound(each, *object->material, InputKind::Uniform).role;
      if (std::count(roles.begin(), roles.end(), role) > 0) return true;
    }
  }
  return false;
}

bool View::hasShaderLoop() const {
  const std::span<const Object* const> shaded = lesson_->shaded();
  return std::any_of(shaded.begin(), shaded.end(), [this](const Object* object) {
    const ProgramInterface* program = lesson_->programOf(*object);
    return program != nullptr && program->hasLoop;
  });
}

bool View::movesUnder(const Animator& steered) const {
  const auto moves = [&](const Object& object) { return steered.moves(object, clock.time()); };
  const std::span<const Object* const> shaded = lesson_->shaded();
  const auto oscillates = [](const Object* object) { return object->material->oscillates(); };
  // Only the page knows whether a program has asked for another frame.
  return scene().program || lesson_->mobile().moves() || anyObject(scene().objects, moves) ||
         std::any_of(shaded.begin(), shaded.end(), oscillates) ||
         reads({Role::Time, Role::Frame, Role::Date});
}

bool View::moves() const { return movesUnder(animator); }

bool View::needsAnotherFrame() const { return drag && drag->frames < 2 && reads({Role::Drag}); }

bool View::animated() const { return movesUnder({}); }

LiveMobile& View::liveMobile() {
  lesson_->mobile().setTime(clock.time());
  return lesson_->mobile();
}

const FlatMobile& View::bodies() { return liveMobile().flat(); }
const Mobile& View::mobile() { return liveMobile().tree(); }

const std::vector<Placement>& View::placements() {
  return animator.placed(scene().objects, lesson_->version(), clock.time());
}

Camera View::navigated(Camera camera) {
  auto* flat = std::get_if<FlatCamera>(&camera);
  if (flat != nullptr && !navigation.follows.empty()) {
    if (const std::optional<int> followed = bodies().find(navigation.follows)) {
      flat->center = bodies().positions()[*followed];
    }
  }
  return navigation.applied(camera);
}

Layout View::layoutOf(const Scene& shown, std::span<const Placement> placed) {
  Layout layout;
  layOut(
      shown, placed, canvas.size, canvas.pixels,
      [this](const Camera& camera) { return navigated(camera); }, layout);
  return layout;
}

PosedScene View::posed() {
  const std::vector<Placement>& placed = placements();
  layOut(
      scene(), placed, canvas.size, canvas.pixels,
      [this](const Camera& camera) { return navigated(camera); }, layout_);
  return {scene(), liveMobile(), placed, layout_, selected};
}

Layout View::quickLayout() {
  return layout(scene().keepInView ? std::span(placements()) : std::span<const Placement>());
}

std::vector<Viewport> View::viewports() {
  std::vector<Viewport> all;
  for (const Pane& pane : quickLayout().cameras) all.push_back(pane.viewport);
  return all;
}

std::optional<Viewport> View::navigableViewport(glm::vec2 pixel) {
  std::optional<Viewport> found;
  for (const Pane& pane : quickLayout().cameras) {
    if (pane.navigable && (!found || pane.viewport.contains(pixel))) found = pane.viewport;
  }
  return found;
}

NamedPixel View::pickBody(const Viewport& viewport, glm::vec2 pixel, float reach) {
  const auto at = [&](glm::vec2 point) {
    return NamedPixel{liveMobile().pick(viewport.rayThrough(point).origin), point};
  };
  if (NamedPixel hit = at(pixel); !hit.name.empty() || reach == 0) return hit;
  for (const float radius : {reach / 2, reach}) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
      const glm::vec2 step = transformDirection(rotation(static_cast<float>(degrees)), {radius, 0});
      if (NamedPixel hit = at(pixel + step); !hit.name.empty()) return hit;
    }
  }
  return {"", pixel};
}

NamedPixel View::pickNear(glm::vec2 pixel, float reach) {
  const PosedScene now = posed();
  const Pane* pane = now.layout.cameraAt(pixel);
  if (pane == nullptr) return {"", pixel};
  if (scene().objects.empty()) return pickBody(pane->viewport, pixel, reach);
  if (graphics() == nullptr)
    return {pickByRay(shownIn(*pane, scene(), now.placements), pane->viewport, pixel).name, pixel};
  return {pickObject(now, *pane, frameInputs(), *graphics(), pixel, reach), pixel};
}

void View::compose(const DrawListSink& submit, Purpose purpose) {
  if (graphics() == nullptr) return;
  FrameInputs inputs = frameInputs();
  inputs.isForInspector = purpose == Purpose::Inspector;
  inputs.listsEachObject = purpose != Purpose::Drawing;
  composeFrame(posed(), inputs, *graphics(), annotations_, submit);
  annotateKnobs();
}

void View::annotateKnobs() {
  const float radius = 0.9F * letterSizeFor(canvas.size);
  for (const Knob& knob : knobsOf(*this)) {
    annotations_.push_back({Annotation::Style::Knob, knob.pixel, "", knob.color, radius});
    if (knob.control == selectedHandle)
      annotations_.push_back(
          {Annotation::Style::Ring, knob.pixel, "", inkOn(scene().background), radius + 5});
  }
}

void View::draw() {
  if (graphics() == nullptr) return;
  counts_ = {};
  if (drag && drag->frames < 2) ++drag->frames;
  compose([this](const DrawList& list) {
    graphics()->renderer->draw(list);
    count(list);
  });

  bodyCount_ = lesson_->mobile().bodyCount();
  anyObject(scene().objects, [this](const Object& object) {
    bodyCount_ += object.mesh ? 1 : 0;
    return false;
  });
}

void View::count(const DrawList& list) {
  for (const Pass& pass : list.passes) {
    if (pass.isOverlay) continue;
    for (const Draw& draw : pass.draws.of(list.draws)) {
      const auto [mode, first, vertices] = draw.range;
      if (draw.isOverlay || vertices == 0) continue;
      ++counts_.drawCalls;
      counts_.vertices += std::int64_t{vertices} * draw.instances;
      if (cornersPerPrimitive(mode) == 3)
        counts_.triangles += std::int64_t{primitiveCount(mode, vertices)} * draw.instances;
    }
  }
}

}  // namespace glassbox
