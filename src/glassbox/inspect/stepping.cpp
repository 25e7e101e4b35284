#include "glassbox/inspect/stepping.h"

#include <algorithm>

namespace glassbox::inspect {

int moved(const Trace& trace, int from, Move move, std::span<const int> breakpoints) {
  const int last = static_cast<int>(trace.moments.size()) - 1;
  const int depth = trace.moments[from].depth;
  const auto stopsAt = [&](const Trace::Moment& moment) {
    if (move == Move::Into) return true;
    if (move == Move::Out) return moment.depth < depth;
    if (move == Move::Over || move == Move::Back) {
      // A statement with many calls stops before the first, and then at its end.
      const bool isLaterCall = moment.continues && trace.isCall(moment);
      return moment.depth < depth || (moment.depth == depth && !isLaterCall);
    }
    return !moment.continues && std::count(breakpoints.begin(), breakpoints.end(), moment.line) > 0;
  };
  const int step = move == Move::Back || move == Move::RunBack ? -1 : 1;
  int at = from + step;
  while (at > 0 && at < last && !stopsAt(trace.moments[at])) at += step;
  return std::clamp(at, 0, last);
}

Times timesOf(const Trace& trace, int moment) {
  Times times;
  for (int i = 0; i < std::ssize(trace.moments); ++i) {
    if (trace.moments[i].note != trace.moments[moment].note) continue;
    ++times.inAll;
    if (i <= moment) ++times.soFar;
  }
  return times;
}

int momentOnLine(const Trace& trace, int line, int time) {
  int found = static_cast<int>(trace.moments.size()) - 1;
  int nearest = INT32_MAX;
  int met = 0;
  for (int i = 0; i < std::ssize(trace.moments); ++i) {
    const Trace::Moment& moment = trace.moments[i];
    if (trace.isCall(moment) || moment.line < line || moment.line > nearest) continue;
    if (moment.line < nearest) {
      nearest = moment.line;
      found = i;
      met = 1;
    } else if (moment.note == trace.moments[found].note && ++met <= time) {
      found = i;
    }
  }
  return found;
}

int lastWriteOf(const Trace& trace, std::string_view variable) {
  const glsl::Variable* wanted = trace.code->global(variable);
  for (int i = static_cast<int>(trace.moments.size()) - 1; i >= 0; --i) {
    for (const Trace::Write& write : trace.moments[i].writes.of(trace.writes)) {
      if (&trace.code->variables[write.variable] == wanted) return i;
    }
  }
  return -1;
}

}  // namespace glassbox::inspect
