#include "glassbox/inspect/moment_view.h"

#include <algorithm>
#include <map>
#include <set>

#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

using glsl::NodeId;

bool isBefore(glsl::Place a, glsl::Place b) {
  return std::pair(a.line, a.column) < std::pair(b.line, b.column);
}

}  // namespace

MomentView::MomentView(const Trace& trace, int moment)
    : trace_(trace), code_(*trace.code), now_(moment), statement_(moment) {
  const std::vector<Trace::Moment>& moments = trace.moments;
  const int count = static_cast<int>(moments.size());
  while (statement_ + 1 < count &&
         (trace.isCall(moments[statement_]) || moments[statement_].depth > moments[now_].depth))
    ++statement_;

  // A call is shown on its function's first line, whichever line made it.
  std::map<NodeId, int> latest;
  for (int i = 0; i < count; ++i) {
    const glsl::Note& note = trace.noteOf(moments[i]);
    const NodeId node = trace.isCall(moments[i]) ? code_.functions[note.subject].node : note.node;
    const auto [entry, isFirst] = latest.try_emplace(node, i);
    if (i <= now_ || i == statement_) entry->second = i;
  }
  // In `if (a) b = 1.0;`, an earlier turn's b would seem to follow from this turn's a.
  const glsl::SyntaxTree& tree = code_.tree();
  for (const auto& [node, each] : latest) {
    bool isOutdated = false;
    for (NodeId outer = tree[node].parent;
         outer != glsl::absent && lineOf(code_, outer) == lineOf(code_, node);
         outer = tree[outer].parent) {
      const auto found = latest.find(outer);
      isOutdated |= found != latest.end() && each < found->second && found->second <= now_;
    }
    if (!isOutdated) shown_.push_back(each);
  }
  std::sort(shown_.begin(), shown_.end());
}

std::vector<LineView> MomentView::lines() const {
  std::map<int, LineView> byLine;
  for (const int each : shown_) {
    const Trace::Moment& moment = trace_.moments[each];
    const glsl::Note& note = trace_.noteOf(moment);
    const int line =
        trace_.isCall(moment) ? lineOf(code_, code_.functions[note.subject].node) : moment.line;
    LineView& view = byLine.try_emplace(line, LineView{line, each > now_}).first->second;
    if (each > now_ && !view.isAhead) continue;
    if (trace_.isLoopTest(moment)) {
      view.turn = moment.turn;
      view.endsLoop = trace_.endsLoop(moment);
    }
    addValues(moment, view.values);
  }
  std::vector<LineView> all;
  all.reserve(byLine.size());
  for (auto& [line, view] : byLine) all.push_back(std::move(view));
  return all;
}

void MomentView::addValues(const Trace::Moment& moment, std::vector<Shown>& values) const {
  constexpr std::size_t mostParts = 4;
  const glsl::Note& note = trace_.noteOf(moment);
  const bool areNew =
      trace_.isCall(moment) || code_.tree()[note.node].kind == glsl::NodeKind::Declaration;
  for (int at = moment.writes.first; at < moment.writes.first + moment.writes.count; ++at) {
    const Trace::Write& write = trace_.writes[at];
    std::vector<Shown> parts = shownParts(trace_, write, glsl::Split::ToVectors);
    // Of an array or a struct, only what has changed.
    int before = parts.size() > 1 && !code_.variables[write.variable].type.isMatrix() ? at - 1 : -1;
    while (before >= 0 && trace_.writes[before].variable != write.variable) --before;
    if (before >= 0 && !areNew) {
      const std::vector<Shown> old =
          shownParts(trace_, trace_.writes[before], glsl::Split::ToVectors);
      std::vector<Shown> changed;
      for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].numbers != old[i].numbers) changed.push_back(parts[i]);
      }
      if (!changed.empty()) parts = std::move(changed);
    }
    for (std::size_t i = 0; i < std::min(parts.size(), mostParts); ++i)
      values.push_back(std::move(parts[i]));
  }
  if (note.registers.empty() || trace_.isLoopTest(moment)) return;
  if (note.type.isNumeric())
    return values.push_back(shownValue(trace_, "", note.type, moment.outcome));
  const std::vector<glsl::Part> parts =
      partsOf({"", note.type}, glsl::Split::ToVectors, code_.structures);
  for (std::size_t i = 0; i < std::min(parts.size(), mostParts); ++i)
    values.push_back(
        shownValue(trace_, parts[i].name, parts[i].type, moment.outcome + parts[i].offset));
}

std::vector<VariableView> MomentView::variables() const {
  const Trace::Moment& moment = trace_.moments[now_];
  std::vector<const Trace::Write*> latest(code_.variables.size());
  for (int i = 0; i < moment.writes.first + moment.writes.count; ++i)
    latest[trace_.writes[i].variable] = &trace_.writes[i];

  std::vector<VariableView> found;
  std::set<std::string_view> names;
  for (glsl::VariableId id = trace_.noteOf(moment).scope; id != glsl::noVariable;
       id = code_.variables[id].previous) {
    const glsl::Variable& variable = code_.variables[id];
    const bool isHidden = !names.insert(variable.name).second;
    // The colour of a shader from Shadertoy is an `out` parameter.
    const bool isOurs = code_.shader.isShadertoy && variable.storage == glsl::Storage::Output;
    const bool matters = !isOurs && (variable.isUsed || code_.tree().isInFunction(variable.node));
    if (!isHidden && matters && latest[id] != nullptr && variable.type.base != glsl::Base::Sampler)
      found.push_back({&variable, shownParts(trace_, *latest[id], glsl::Split::ToVectors)});
  }
  return found;
}

std::vector<std::string> MomentView::callStack() const {
  std::vector<std::string> names;
  int depth = trace_.moments[now_].depth;
  for (int i = now_ - 1; i >= 0 && depth > 0; --i) {
    const Trace::Moment& moment = trace_.moments[i];
    if (moment.depth >= depth || !trace_.isCall(moment)) continue;
    names.push_back(code_.functions[trace_.noteOf(moment).subject].name);
    depth = moment.depth;
  }
  if (code_.tree().isInFunction(trace_.noteOf(trace_.moments[now_]).node))
    names.emplace_back(code_.shader.isShadertoy ? "mainImage" : "main");
  std::reverse(names.begin(), names.end());
  return names;
}

const Trace::Moment& MomentView::statement() const { return trace_.moments[statement_]; }

std::vector<Shown> MomentView::expressions() const {
  constexpr std::size_t most = 40;
  const glsl::SyntaxTree& tree = code_.tree();
  std::vector<Shown> found;
  for (const Trace::Value& value : statement().values.of(trace_.values)) {
    const NodeId node = code_.notes[value.note].node;
    const glsl::NodeKind kind = tree[node].kind;
    // The rest would only repeat a number that is in sight.
    const bool saysMore = kind == glsl::NodeKind::Call || kind == glsl::NodeKind::Binary ||
                          kind == glsl::NodeKind::Conditional || kind == glsl::NodeKind::Index;
    if (saysMore && found.size() < most) found.push_back(shownValue(trace_, value));
  }
  return found;
}

std::optional<MomentView::Hover> MomentView::hover(glsl::Place place) const {
  const glsl::SyntaxTree& tree = code_.tree();
  std::optional<Hover> best;
  // All that a macro makes has the macro's own span. Then the last to be worked out is the whole.
  const auto isBetter = [&](glsl::Span span) {
    return !isBefore(place, span.begin) && isBefore(place, span.end) &&
           (!best ||
            (!isBefore(span.begin, best->span.begin) && !isBefore(best->span.end, span.end)));
  };
  for (const int each : shown_) {
    const Trace::Moment& moment = trace_.moments[each];
    for (const Trace::Value& value : moment.values.of(trace_.values)) {
      const glsl::Span span = tree.span(code_.notes[value.note].node);
      if (isBetter(span)) best = {span, shownValue(trace_, value)};
    }
    // A name where it is declared.
    for (const Trace::Write& write : moment.writes.of(trace_.writes)) {
      const glsl::Variable& variable = code_.variables[write.variable];
      const bool declares = trace_.isCall(moment) || lineOf(code_, variable.node) == moment.line;
      const glsl::Span span = tree.token(variable.node).span;
      if (declares && variable.type.isNumeric() && isBetter(span))
        best = {span, shownValue(trace_, variable.name, variable.type, write.first)};
    }
  }
  return best;
}

}  // namespace glassbox::inspect
