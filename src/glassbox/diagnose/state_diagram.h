#pragma once

#include "glassbox/capture/call_history.h"
#include "glassbox/diagnose/state_boxes.h"

namespace glassbox::diagnose {

// GL's state just after one call of a program, with what that call changed.
struct StateDiagram {
  // Empty before the first call.
  std::string_view call{};
  // What it did, in a sentence. Code is between backticks.
  std::string summary{};
  bool isRefused = false;
  std::vector<StateBox> boxes{};
  MadeObjects objects{};
};

// `call` counts from 0. With -1, it is the state that a context starts in.
StateDiagram diagramAfter(const capture::CallHistory& history, int call);

}  // namespace glassbox::diagnose
