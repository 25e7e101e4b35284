#pragma once

#include <memory>
#include <string>

#include "glassbox/view/view.h"

namespace glassbox {

// Gets a scene file or a set of layers ready, while the view carries on as it is. Each request
// drops the one before it, so the last request wins.
class Loader {
 public:
  Loader(SharedResources& shared, View& view) : shared_(shared), view_(view) {}

  // With files wanted, supply them and call `resume`. Otherwise the request is over, unless it has
  // only paused.
  struct Progress {
    FileList wanted;
    Diagnostics diagnostics;
    // A large file is opened in stages, so that the page can answer in between. Call `resume`.
    std::optional<double> pausedAtShare{};
  };

  // The view gets the new scene unless there are errors.
  Progress open(std::shared_ptr<const SceneFile> source, std::string step, std::uint64_t seed);
  Progress startStep(std::string step);
  // The view gets the layers whatever their faults, since they are what the editor shows.
  Progress setLayers(Json layers);
  // Only finds the faults that a step would have under these layers.
  Progress check(std::string step, Json layers);
  Progress resume();

  // Where the wanted files go.
  SuppliedFiles& files() { return (opening_ ? *opening_ : view_.lesson()).files(); }

 private:
  enum class Request { None, Open, StartStep, SetLayers, Check };

  Progress start(Request request, std::unique_ptr<OpenLesson> opening, std::string step,
                 Json layers);
  Progress attempt();
  Progress attemptOpen();

  SharedResources& shared_;
  View& view_;
  Request request_ = Request::None;
  std::unique_ptr<OpenLesson> opening_;
  // Of the file that is being opened, and what that has found missing.
  std::optional<FileCheck> check_;
  FileList missing_;
  std::string step_;
  Json layers_;
};

}  // namespace glassbox
