#include "glassbox/app/loader.h"

namespace glassbox {

Loader::Progress Loader::open(OpenLesson::Source source, std::string step, std::uint64_t seed) {
  pending_ = std::make_unique<OpenLesson>(commons_, std::move(source), seed);
  step_ = std::move(step);
  return resume();
}

Loader::Progress Loader::resume() {
  if (!pending_) return {};
  const bool sound = pending_->check();
  if (SuppliedFiles::Wanted wanted = pending_->suppliedFiles().takeWanted(); !wanted.empty()) {
    return {std::move(wanted), {}};
  }
  std::unique_ptr<OpenLesson> lesson = std::move(pending_);
  const bool shown = sound && lesson->showStep(step_);
  Progress progress{{}, lesson->diagnostics()};
  if (shown) view_.show(std::move(lesson));
  return progress;
}

}  // namespace glassbox
