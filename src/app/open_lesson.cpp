#include "glassbox/app/open_lesson.h"

#include <algorithm>

#include "glassbox/frame/binding.h"

namespace glassbox {

OpenLesson::OpenLesson(Commons& commons, Source source, std::uint64_t seed)
    : commons_(commons),
      source_(std::move(source)),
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
  return edit(step().document);
}

bool OpenLesson::edit(Json document) {
  document_ = std::move(document);
  Report report(source_.file, source_.text);
  StepContent content = readStep(document_, resources(), report);
  diagnostics_ = report.diagnostics();
  if (report.failed()) return false;

  page_ = std::move(content.page);
  checkShaders(content.scene.objects);
  if (hasErrors(diagnostics_)) return false;

  scene_ = std::move(content.scene);
  mobile_ = LiveMobile(scene_, seed_ + shuffles_);
  return true;
}

void OpenLesson::shuffle(int times) {
  shuffles_ += times;
  edit(document_);
}

FileSource& OpenLesson::files() {
  if (source_.builtin) return commons_.lessonFiles;
  return supplied_;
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
