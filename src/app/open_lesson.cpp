#include "glassbox/app/open_lesson.h"

#include <algorithm>
#include <utility>

#include "glassbox/app/edits.h"
#include "glassbox/format/json_writer.h"
#include "glassbox/format/patch.h"
#include "glassbox/frame/binding.h"

namespace glassbox {

OpenLesson::OpenLesson(Commons& commons, Source source, std::uint64_t seed)
    : commons_(commons),
      source_(std::move(source)),
      supplied_(source_.builtin ? &commons.lessonFiles : nullptr),
      seed_(seed),
      textReport_(source_.file, source_.text) {
  lesson_ = readLesson(source_.text, textReport_).value_or(Lesson());
}

bool OpenLesson::check() {
  Report report = textReport_;
  if (!source_.builtin) checkLesson(lesson_, resources(), report);
  diagnostics_ = report.diagnostics();
  return !report.failed();
}

bool OpenLesson::showStep(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Step& each : lesson_.steps) ids.push_back(each.id);
  const auto found = id.empty() ? ids.end() - 1 : std::find(ids.begin(), ids.end(), id);
  if (found == ids.end()) {
    const std::string advice =
        ids.back().empty() ? " This scene has no steps." : suggestion(id, ids);
    diagnostics_ = {
        {Severity::Error, "There is no step " + quoted(id) + "." + advice, source_.file}};
    return false;
  }
  stepIndex_ = found - ids.begin();
  shuffles_ = 0;
  editedText_ = {};
  editedTextFaults_.clear();
  written_ = revised_ = step().document;
  edits_ = -1;  // Building the step is not a change to it.
  return edit(revised_);
}

bool OpenLesson::revise(const Json& layers) {
  // Faults may have been for want of a file, which may be here now.
  if (Json text = sceneTextIn(layers); text != editedText_ || !editedTextFaults_.empty()) {
    editedText_ = std::move(text);
    readEditedText();
  }
  const Json before = std::exchange(revised_, withObjectsPatched(written_, layers));
  return edit(rebased(before, document_, revised_));
}

void OpenLesson::readEditedText() {
  editedTextFaults_.clear();
  if (editedText_.isNull()) {
    written_ = step().document;
    return;
  }
  Report report(source_.file, editedText_.text());
  const Lesson edited = readLesson(editedText_.text(), report).value_or(Lesson());
  checkLesson(edited, resources(), report);
  editedTextFaults_ = report.diagnostics();
  if (!report.failed()) written_ = edited.steps.back().document;
}

std::string OpenLesson::sceneText() const {
  constexpr std::size_t editorWidth = 60;
  if (editedText_.isText()) return editedText_.text();
  if (step().id.empty()) return source_.text;
  const Json versioned = merged(JsonObject().add("version", formatVersion), step().document);
  return writeReadableJson(versioned, editorWidth) + "\n";
}

bool OpenLesson::edit(Json document) {
  document_ = std::move(document);
  ++edits_;
  Report report(source_.file, editedText_.isText() ? editedText_.text() : source_.text);
  StepContent content = readStep(document_, resources(), report);
  diagnostics_ = editedTextFaults_.empty() ? report.diagnostics() : editedTextFaults_;
  if (!report.failed()) {
    page_ = std::move(content.page);
    checkShaders(content.scene.objects);
  }
  if (hasErrors(diagnostics_)) {
    refused_ = std::move(content.scene.objects);
    return false;
  }

  refused_.reset();
  scene_ = std::move(content.scene);
  mobile_ = LiveMobile(scene_, seed_ + shuffles_);
  return true;
}

void OpenLesson::resetControls() {
  shuffles_ = 0;
  edit(revised_);
}

void OpenLesson::shuffle(int times) {
  shuffles_ += times;
  edit(document_);
}

Resources OpenLesson::resources() {
  return {files(), commons_.engineFiles, meshes_, commons_.shaders, seed_ + shuffles_};
}

const ProgramInterface* OpenLesson::programOf(const Object& object) const {
  if (!commons_.renderer || !object.mesh) return nullptr;
  return &commons_.renderer->link(object.material.shaders);
}

void OpenLesson::checkShaders(const std::vector<Object>& objects) {
  constexpr std::size_t mostWorthShowing = 100;
  for (const Object& object : objects) {
    if (const ProgramInterface* program = programOf(object)) {
      for (const Diagnostic& found :
           program->linked() ? checkBindings(object, *program) : program->diagnostics) {
        const bool room = diagnostics_.size() < mostWorthShowing ||
                          (found.severity == Severity::Error && !hasErrors(diagnostics_));
        if (room && std::count(diagnostics_.begin(), diagnostics_.end(), found) == 0) {
          diagnostics_.push_back(found);
        }
      }
    }
    checkShaders(object.children);
  }
}

}  // namespace glassbox
