#pragma once

#include <algorithm>

namespace glassbox {

// A view's time, in seconds. It is a double: after a day, a float could not tell two frames apart.
class Clock {
 public:
  // About thirty years, which leaves a double good to a fraction of a microsecond.
  static constexpr double latest = 1e9;

  bool paused = false;

  double time() const { return time_; }
  void seek(double seconds) { time_ = seconds > 0 ? std::min(seconds, latest) : 0; }
  void advance(double elapsed) {
    if (!paused && elapsed > 0) seek(time_ + elapsed);
  }

 private:
  double time_ = 0;
};

}  // namespace glassbox
