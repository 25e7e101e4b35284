#include "glassbox/lesson/scene_file.h"

#include <utility>

namespace glassbox {

SceneFile::SceneFile(std::string name, std::string text, bool builtin)
    : name_(std::move(name)),
      text_(std::move(text)),
      builtin_(builtin),
      textReport_(name_, text_),
      lesson_(readLesson(text_, textReport_).value_or(Lesson())),
      valid_(builtin && !textReport_.failed()) {}

std::optional<std::size_t> SceneFile::findStep(std::string_view id) const {
  if (id.empty() && !lesson_.steps.empty()) return lesson_.opensOn;
  for (std::size_t i = 0; i < lesson_.steps.size(); ++i) {
    if (lesson_.steps[i].id == id) return i;
  }
  return std::nullopt;
}

Diagnostics SceneFile::check(const Resources& resources) const {
  FileCheck check(*this);
  while (check.shareDone() < 1) check.advance(resources);
  return check.faults();
}

double FileCheck::shareDone() const {
  const std::size_t all = file_.lesson_.steps.size();
  return file_.valid_ || steps_ == all ? 1 : static_cast<double>(steps_) / static_cast<double>(all);
}

void FileCheck::advance(const Resources& resources) {
  checkStep(file_.lesson_.steps[steps_++], resources, report_, scene);
  file_.valid_ = steps_ == file_.lesson_.steps.size() && !report_.failed();
}

}  // namespace glassbox
