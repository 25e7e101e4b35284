#pragma once

#include <string>
#include <utility>
#include <vector>

#include "glassbox/draw/draw_list.h"

// A frame as a programmer would write it: clears and draw calls, each with the calls that set it
// up.
namespace glassbox::inspect {

struct FrameStage {
  const Pass* pass;
  // Null for the pass's clear.
  const Draw* draw;
  // The canvas is shared by several cameras.
  bool namesCamera = false;

  std::string title() const;
};

std::vector<FrameStage> stagesOf(const DrawList& list);

// All that the stage depends on, whatever came before it. A renderer skips those of them that would
// change nothing.
std::vector<std::string> callsOf(const DrawList& list, FrameStage stage);

// Such as {"Culling", "off"}.
std::vector<std::pair<std::string, std::string>> stateOf(FrameStage stage);

// The list, cut short after so many vertices of one stage. Later passes still clear elsewhere,
// so that a second camera's half of the picture is not left undrawn.
DrawList upTo(const DrawList& list, FrameStage stage, int vertices);

}  // namespace glassbox::inspect
