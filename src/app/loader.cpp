#include "glassbox/app/loader.h"

#include <algorithm>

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
  // With no good scene to keep, one whose only fault is in a shader is opened for mending. The view
  // reports that fault as its own.
  const bool mendable =
      !shown && sound && view_.lesson().document().members().empty() &&
      std::all_of(progress.diagnostics.begin(), progress.diagnostics.end(),
                  [](const Diagnostic& each) {
                    return each.origin != Origin::Scene || each.severity == Severity::Warning;
                  });
  if (shown || mendable) view_.show(std::move(lesson));
  return mendable ? Progress() : progress;
}

}  // namespace glassbox
