#pragma once

#include <variant>

#include "glassbox/capture/suspect.h"
#include "glassbox/inspect/evidence.h"

namespace glassbox::diagnose {

struct Finding {
  static constexpr int noDraw = capture::Suspects::noDraw;

  // A slip in the calls has its words. Where a draw is simply lost, the page puts the evidence into
  // words, as it does for a view.
  std::variant<capture::Slip, inspect::Invisible> cause;
  std::string message{};
  // The picture is surely not what was meant.
  bool isError = false;
  capture::Site site = 0;
  // The first that it is about, and how many there are.
  int draw = noDraw;
  int draws = 0;
  // For a lost draw: its vertex shader applies the projection before another matrix.
  bool projectsTooEarly = false;

  bool hasSameCause(const Finding& other) const {
    const auto* lost = std::get_if<inspect::Invisible>(&cause);
    if (cause.index() != other.cause.index()) return false;
    return lost != nullptr ? lost->cause == std::get<inspect::Invisible>(other.cause).cause
                           : std::get<capture::Slip>(cause) == std::get<capture::Slip>(other.cause);
  }
};

}  // namespace glassbox::diagnose
