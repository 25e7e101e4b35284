#include "glassbox/inspect/stepping.h"

#include <algorithm>

#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

// The first and last lines of the statement that a node is in, without any that it controls.
std::pair<int, int> linesAround(const glsl::SyntaxTree& tree, glsl::NodeId node) {
  using Kind = glsl::NodeKind;
  while (node != glsl::absent && tree[node].kind < Kind::Block &&
         tree[node].kind != Kind::Declaration)
    node = tree[node].parent;
  const Kind kind = tree[node].kind;
  const glsl::NodeId first = kind == Kind::DoWhile ? tree.child(node, 1) : node;
  const bool hasBody = kind == Kind::If || kind == Kind::While || kind == Kind::Switch;
  const glsl::NodeId last =
      hasBody ? tree.child(node, 0)
      : kind == Kind::For
          ? std::max({tree.child(node, 0), tree.child(node, 1), tree.child(node, 2)})
          : first;
  return {tree.span(first).begin.line, tree.span(last).end.line};
}

// A breakpoint may be on any line of a statement, or on a function's first line.
bool breaksAt(const Trace& trace, const Trace::Moment& moment, int line) {
  const glsl::Note& note = trace.noteOf(moment);
  if (trace.isCall(moment) && line == lineOf(*trace.code, trace.code->functions[note.subject].node))
    return true;
  const auto [first, last] = linesAround(trace.code->tree(), note.node);
  return !moment.continues && (line == moment.line || (first <= line && line <= last));
}

}  // namespace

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
    return std::any_of(breakpoints.begin(), breakpoints.end(),
                       [&](int line) { return breaksAt(trace, moment, line); });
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
