#pragma once

#include <span>

#include "glassbox/inspect/trace.h"

// Moving about in a trace. Each of these gives the place of a moment.
namespace glassbox::inspect {

enum class Move {
  // To the next statement of this function, or back to the last.
  Over,
  Back,
  // To whatever comes next, which may be inside a call.
  Into,
  // To the statement that called this function.
  Out,
  // To the next line with a breakpoint, or the last before; else to the end or the start.
  Run,
  RunBack,
};

int moved(const Trace& trace, int from, Move move, std::span<const int> breakpoints = {});

// How many times the moment's statement or call has come up by then, from 1; and in all.
struct Times {
  int soFar = 0;
  int inAll = 0;
};
Times timesOf(const Trace& trace, int moment);

// The end of a statement on that line, the `time`th such or the last. If the line is never run,
// the next one that is.
int momentOnLine(const Trace& trace, int line, int time);

// The last statement that changed a variable, or -1.
int lastWriteOf(const Trace& trace, std::string_view variable);

}  // namespace glassbox::inspect
