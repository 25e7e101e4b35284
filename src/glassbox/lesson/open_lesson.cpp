#include "glassbox/lesson/open_lesson.h"

#include <utility>

#include "glassbox/base/json_writer.h"
#include "glassbox/lesson/overrides.h"

namespace glassbox {
namespace {

int nextVersion() {
  static int last = 0;
  return ++last;
}

}  // namespace

OpenLesson::OpenLesson(SharedResources& shared, std::shared_ptr<const SceneFile> source,
                       std::uint64_t seed)
    : shared_(shared),
      source_(std::move(source)),
      seed_(seed),
      supplied_(source_->builtin() ? &shared.lessonFiles : nullptr) {
  built_.file = source_;
  version_ = nextVersion();
}

bool OpenLesson::showStep(std::string_view id, FileList& wanted, Scene checked) {
  const std::optional<std::size_t> found = source_->findStep(id);
  if (!found) {
    std::vector<std::string_view> ids;
    for (const Step& each : lesson().steps) ids.push_back(each.id);
    const std::string advice =
        ids.back().empty() ? " This scene has no steps." : suggestion(id, ids);
    built_.diagnostics = {{Severity::Error, "There is no step " + quoted(id) + "." + advice,
                           source_->builtin() ? "" : source_->name()}};
    version_ = nextVersion();
    return false;
  }
  const BuildFiles files{supplied_, meshes_, shared_, seed_};
  Built built = build(glassbox::layOver(source_, *found, {}, {}, files), files,
                      checked.record ? std::move(checked) : reusable());
  wanted = std::move(built.missing);
  if (!wanted.empty()) return false;
  stepIndex_ = *found;
  layers_.clear();
  shuffles_ = 0;
  beforeLastSetLayers_ = {};
  show(std::move(built), {});
  edits_ = 0;
  return built_.drawable;
}

FileList OpenLesson::setLayers(const Json& layers) {
  Layers read = readLayers(layers);
  const BuildFiles files = buildFiles();
  LayeredStep step = glassbox::layOver(source_, stepIndex_, read, built_, files);
  Built built = std::exchange(checked_, {});
  if (built.drawable && built.document == step.document &&
      step.sceneTextErrors == built.sceneTextErrors) {
    static_cast<LayeredStep&>(built) = std::move(step);
  } else {
    built = build(std::move(step), files, reusable());
  }
  if (!built.missing.empty()) return std::move(built.missing);
  LastGood lastGood = buildLastGood(read, built);
  if (!lastGood.built.missing.empty()) return std::move(lastGood.built.missing);

  layers_ = std::move(read);
  beforeLastSetLayers_ = built_.step();
  show(std::move(built), std::move(lastGood));
  return {};
}

const Built& OpenLesson::check(std::string_view step, const Json& layers) {
  const std::size_t index = source_->findStep(step).value_or(stepIndex_);
  const BuildFiles files = buildFiles();
  const LayeredStep& controls = index == stepIndex_ ? built_.step() : LayeredStep();
  checked_ = build(glassbox::layOver(source_, index, readLayers(layers), controls, files), files,
                   reusable());
  return checked_;
}

LayeredStep OpenLesson::layOver(std::string_view step, const Json& layers) {
  return glassbox::layOver(source_, source_->findStep(step).value_or(stepIndex_),
                           readLayers(layers), {}, buildFiles());
}

void OpenLesson::set(const Control& control, const Json& patch) {
  edit(withControlSetThrough(built_, control, patch));
}

void OpenLesson::edit(Json document) {
  Built built = buildWith(std::move(document));
  LastGood lastGood = buildLastGood(layers_, built);
  show(std::move(built), std::move(lastGood));
}

Diagnostics OpenLesson::editIfReadable(Json document) {
  Built built = buildWith(std::move(document));
  if (built_.readable && !built.readable)
    return {built.diagnostics.at(built.sceneTextErrors.size())};
  LastGood lastGood = buildLastGood(layers_, built);
  show(std::move(built), std::move(lastGood));
  return {};
}

void OpenLesson::setIfReadable(std::span<const Control> sliders, std::span<const double> values) {
  LayeredStep step = built_.step();
  for (std::size_t i = 0; i < sliders.size(); ++i)
    step.document = withControlSetThrough(step, sliders[i], values[i]);
  if (step.document != built_.document) editIfReadable(std::move(step.document));
}

bool OpenLesson::trySetting(const Control& slider, double value, Scene& scene) {
  Report report("", "");
  scene = readStep(withControlSetThrough(built_, slider, value), buildFiles().resources(supplied_),
                   report, scene.record ? std::move(scene) : reusable())
              .scene;
  if (report.failed()) scene.record.reset();
  return !report.failed();
}

void OpenLesson::resetControls() {
  shuffles_ = 0;
  drawnDocument_ = {};
  edit(built_.layered);
  // A layer may have changed a value that a control sets, and that is put back too. The loop is
  // over a copy of the controls, since `set` replaces `page_`.
  std::vector<Control> controls = page_.controls;
  for (const Control& each : page_.controls)
    controls.insert(controls.end(), each.coordinates.begin(), each.coordinates.end());
  for (const Control& control : controls) {
    const Json written = controlledValue(built_.written, control);
    if (!written.isNull() && !written.isObject() &&
        written != controlledValue(controlled_, control))
      set(control, written);
  }
}

void OpenLesson::shuffle(int times) {
  shuffles_ += times;
  drawnDocument_ = {};
  edit(built_.document);
}

std::string OpenLesson::sceneText() const {
  constexpr std::size_t editorWidth = 60;
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
    if (layer->scene) return layer->scene->text();
  }
  // The solution is shown only on request.
  const bool isExercise = !step().document["exercise"].isNull();
  if (step().id.empty() && !isExercise) return source_->text();
  const Json versioned =
      merged(JsonObject().add("version", formatVersion), step().document.with("exercise", {}));
  return writeReadableJson(versioned, editorWidth) + "\n";
}

Layers OpenLesson::readLayers(const Json& layers) {
  Layers read;
  for (const Json& layer : layers.items()) {
    read.push_back(readLayer(layer));
    if (layer["lastGood"].isObject())
      read.back().lastGood = std::make_shared<const Layer>(readLayer(layer["lastGood"]));
  }
  return read;
}

Layer OpenLesson::readLayer(const Json& layer) {
  const std::string& text = layer["scene"].text();
  const auto parse = [&] { return std::make_shared<const SceneFile>(source_->name(), text); };
  return {layer["scene"].isText() ? sceneTexts_.get(text, parse) : nullptr,
          layer["objects"],
          layer["program"],
          {}};
}

Built OpenLesson::buildWith(Json document) {
  LayeredStep step = built_.step();
  step.document = std::move(document);
  return build(std::move(step), buildFiles(), reusable());
}

LastGood OpenLesson::buildLastGood(const Layers& layers, const Built& failed) {
  return glassbox::buildLastGood(source_, stepIndex_, layers, failed, drawnDocument_, buildFiles());
}

void OpenLesson::show(Built built, LastGood lastGood) {
  ++edits_;
  version_ = nextVersion();
  checked_ = {};
  built_ = std::move(built);
  controlled_ = asControlsSeeIt(built_);
  workingPatches_ = std::move(lastGood.workingPatches);
  if (built_.readable || lastGood.built.readable)
    page_ = std::move(built_.readable ? built_.page : lastGood.built.page);
  takeScene(built_.drawable ? built_ : lastGood.built);
}

void OpenLesson::takeScene(Built& built) {
  if (!built.drawable) return;
  drawnDocument_ = built.document;
  scene_ = std::move(built.scene);
  shaded_ = distinctShaded(scene_);
  mobile_ = LiveMobile(scene_, seed_ + shuffles_);
}

Scene OpenLesson::reusable() const {
  Scene copy;
  if (!scene_.record) return copy;
  copy.record = scene_.record;
  copy.objects = scene_.objects;
  copy.systems = scene_.systems;
  copy.bodies = scene_.bodies;
  return copy;
}

}  // namespace glassbox
