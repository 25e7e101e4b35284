#include "glassbox/view/loader.h"

#include <utility>

namespace glassbox {
namespace {

// This much takes some milliseconds.
constexpr std::size_t longestUnpausedText = 256U << 10U;

}  // namespace

Loader::Progress Loader::open(std::shared_ptr<const SceneFile> source, std::string step,
                              std::uint64_t seed) {
  return start(Request::Open, std::make_unique<OpenLesson>(shared_, std::move(source), seed),
               std::move(step), {});
}

Loader::Progress Loader::startStep(std::string step) {
  return start(Request::StartStep, nullptr, std::move(step), {});
}

Loader::Progress Loader::setLayers(Json layers) {
  return start(Request::SetLayers, nullptr, "", std::move(layers));
}

Loader::Progress Loader::check(std::string step, Json layers) {
  return start(Request::Check, nullptr, std::move(step), std::move(layers));
}

Loader::Progress Loader::start(Request request, std::unique_ptr<OpenLesson> opening,
                               std::string step, Json layers) {
  request_ = request;
  check_.reset();
  opening_ = std::move(opening);
  step_ = std::move(step);
  layers_ = std::move(layers);
  // Files that failed to load are asked for again: the user may since have dropped them on the
  // view, or allowed their site.
  files().forgetFailures();
  return resume();
}

Loader::Progress Loader::resume() {
  Progress progress = attempt();
  if (progress.pausedAtShare) return progress;
  check_.reset();
  if (progress.wanted.empty()) {
    request_ = Request::None;
    opening_.reset();
    layers_ = {};
  } else {
    progress.diagnostics.clear();
  }
  return progress;
}

Loader::Progress Loader::attempt() {
  OpenLesson& lesson = view_.lesson();
  switch (request_) {
    case Request::Open:
      return attemptOpen();
    case Request::StartStep: {
      FileList wanted = view_.startStep(step_);
      return {std::move(wanted), lesson.diagnostics()};
    }
    case Request::SetLayers: {
      FileList wanted = lesson.setLayers(layers_);
      return {std::move(wanted), lesson.diagnostics()};
    }
    case Request::Check: {
      const Built& built = lesson.check(step_, layers_);
      return {built.missing, built.diagnostics};
    }
    case Request::None:
      break;
  }
  return {};
}

Loader::Progress Loader::attemptOpen() {
  const bool pauses = opening_->source().text().size() > longestUnpausedText;
  // The shares that reading the JSON, and then checking it, are taken to be.
  constexpr double parsing = 0.3;
  constexpr double checking = 0.5;
  if (!check_) {
    check_.emplace(opening_->source());
    missing_.clear();
    if (pauses) return {{}, {}, parsing};
  }
  while (check_->shareDone() < 1) {
    MissingFiles missing(opening_->files());
    check_->advance(opening_->buildFiles().resources(missing));
    missing_.merge(missing.list);
    if (pauses) return {{}, {}, parsing + checking * check_->shareDone()};
  }
  if (Diagnostics faults = check_->faults(); !faults.empty())
    return {std::move(missing_), std::move(faults)};

  // A built-in lesson is not checked, so it asks for each step's files only as that is shown.
  FileList wanted;
  const bool shown = opening_->showStep(step_, wanted, std::move(check_->scene));
  if (!wanted.empty()) return {std::move(wanted), {}};
  // If the view is still empty, a scene whose only error is in a shader is opened anyway, so that
  // it can be fixed in the editor. The view then reports the error, and the request does not.
  const bool fixable = opening_->built().readable && view_.lesson().document().members().empty();
  Progress progress{{}, shown || !fixable ? opening_->diagnostics() : Diagnostics()};
  if (shown || fixable) view_.show(std::move(opening_));
  return progress;
}

}  // namespace glassbox
