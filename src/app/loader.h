#pragma once

#include <memory>
#include <string>

#include "glassbox/app/view.h"

namespace glassbox {

// Gets a scene file ready while the view carries on with its last good scene. A new `open` drops
// whatever was being loaded, so the last request wins.
class Loader {
 public:
  Loader(Commons& commons, View& view) : commons_(commons), view_(view) {}

  // With files wanted, supply them and call `resume`. Otherwise the load is over, and the view has
  // the new scene unless there are errors.
  struct Progress {
    SuppliedFiles::Wanted wanted;
    Diagnostics diagnostics;
  };

  Progress open(OpenLesson::Source source, std::string step, std::uint64_t seed);
  Progress resume();
  void cancel() { pending_.reset(); }

  // Null when nothing is being loaded.
  SuppliedFiles* files() { return pending_ ? &pending_->suppliedFiles() : nullptr; }

 private:
  Commons& commons_;
  View& view_;
  std::unique_ptr<OpenLesson> pending_;
  std::string step_;
};

}  // namespace glassbox
