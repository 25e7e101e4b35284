#pragma once

#include "glassbox/inspect/shown_values.h"

// What a debugger shows while it stands at one moment of a trace.
namespace glassbox::inspect {

// Each statement shows its latest run so far or, if it has had none, its first.
struct LineView {
  int line = 0;
  bool isAhead = false;
  // On a loop's own line: the turn that it is tested for.
  int turn = 0;
  bool endsLoop = false;
  std::vector<Shown> values{};
};

struct VariableView {
  const glsl::Variable* variable;
  std::vector<Shown> parts;
};

class MomentView {
 public:
  MomentView(const Trace& trace, int moment);

  std::vector<LineView> lines() const;
  // Those in scope, the last to be declared first. Inputs that the shader never reads are left out.
  std::vector<VariableView> variables() const;
  // The functions that are under way, the outermost first.
  std::vector<std::string> callStack() const;
  // The end of the statement in hand. It is later than now if a call is about to be made.
  const Trace::Moment& statement() const;
  // Its sub-expressions, in the order that they were worked out.
  std::vector<Shown> expressions() const;

  // The smallest expression that has been worked out around a place in the source.
  struct Hover {
    glsl::Span span;
    Shown value;
  };
  std::optional<Hover> hover(glsl::Place place) const;

 private:
  void addValues(const Trace::Moment& moment, std::vector<Shown>& values) const;

  const Trace& trace_;
  const glsl::Executable& code_;
  int now_;
  // The moments that are on show, in order.
  std::vector<int> shown_;
  int statement_;
};

}  // namespace glassbox::inspect
