#include "glassbox/lesson/scene_file.h"

#include <utility>

namespace glassbox {

SceneFile::SceneFile(std::string name, std::string text, bool builtin)
    : name_(std::move(name)),
      text_(std::move(text)),
      builtin_(builtin),
      textReport_(name_, text_),
      lesson_(readLesson(text_, textReport_).value_or(Lesson())),
      // The check is also what asks for a lesson's models, which the page has to have read.
      valid_(builtin && !textReport_.failed() && text_.find(".obj\"") == std::string::npos) {}

std::optional<std::size_t> SceneFile::findStep(std::string_view id) const {
  for (std::size_t i = lesson_.steps.size(); i-- > 0;) {
    if (id.empty() || lesson_.steps[i].id == id) return i;
  }
  return std::nullopt;
}

Diagnostics SceneFile::check(const Resources& resources) const {
  if (valid_) return {};
  Report report = textReport_;
  checkLesson(lesson_, resources, report);
  valid_ = !report.failed();
  return report.diagnostics();
}

}  // namespace glassbox
