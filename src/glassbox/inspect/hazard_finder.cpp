#include "glassbox/inspect/hazard_finder.h"

#include <algorithm>
#include <cmath>

#include "glassbox/base/text.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {

using HazardKind = Hazard::Kind;

HazardFinder::HazardFinder(const Invocation& invocation, const Origins& origins, Trace& trace)
    : run_(invocation),
      code_(invocation.machine->code()),
      origins_(origins),
      trace_(trace),
      latest_(code_.tree().size()) {}

bool HazardFinder::checkInput(const glsl::Variable& input) {
  const bool isVarying =
      !code_.shader.isVertex() && !input.isBuiltin() && input.storage == glsl::Storage::Input;
  const std::vector<double> numbers = run_.numbersOf(input);
  const auto odd = std::find_if(numbers.begin(), numbers.end(),
                                [](double each) { return !std::isfinite(each); });
  if (input.isUsed && odd != numbers.end() && lineOf(code_, input.node) > 0) {
    add(HazardKind::NotFinite, input.node,
        concatenated(
            {"is ", brief(*odd),
             isVarying ? " as it comes from the vertex shader." : " before the shader starts."}));
  }
  const glsl::Variable* output =
      isVarying ? run_.bound.program->vertex.code.global(input.name) : nullptr;
  return !isVarying || (output != nullptr && output->isWritten);
}

void HazardFinder::check(const glsl::Instruction& instruction, glsl::VariableId unset) {
  if (instruction.op == glsl::Op::Note) checkNote(code_.notes[instruction.a]);
  if (instruction.op == glsl::Op::Texture) checkLookup(instruction);
  const bool isDerivative =
      instruction.op == glsl::Op::DerivativeX || instruction.op == glsl::Op::DerivativeY;
  const glsl::SyntaxTree& tree = code_.tree();
  if (isDerivative && quadHasParted() &&
      !tree.text(tree.child(instruction.node, 0)).starts_with("tex")) {
    add(HazardKind::UndefinedResult, instruction.node,
        "compares this pixel with its neighbours, and one of them did not take this branch. GLSL "
        "leaves the result undefined, so GPUs differ.");
  }
  if (unset == glsl::noVariable) return;

  const glsl::Variable& variable = code_.variables[unset];
  const int used = lineOf(code_, instruction.node);
  const int line = used > 0 ? used : lineOf(code_, variable.node);
  if (line == 0 || !reportedUnset_.insert({line, unset}).second) return;
  const char* fault =
      variable.storage == glsl::Storage::Result  ? "` ends without returning a value."
      : variable.storage == glsl::Storage::Input ? "` is never written by the vertex shader."
                                                 : "` is read before it is given a value.";
  addOnLine(
      HazardKind::Uninitialised, line,
      concatenated({"`", variable.name, fault, " It is 0 here, but GLSL does not promise that."}));
}

void HazardFinder::checkNote(const glsl::Note& note) {
  if (note.kind == glsl::Note::Kind::Index) {
    const double index = run_.number(note.registers[0], glsl::Base::Int);
    if (index >= 0 && index < note.subject) return;
    add(HazardKind::OutOfRange, note.node,
        concatenated({"has the index ", brief(index), ", where only 0 to ", brief(note.subject - 1),
                      " exist. Here it takes the nearest, but a browser may give 0."}));
  }
  if (note.kind != glsl::Note::Kind::Value) return;
  std::vector<double>& numbers = latest_[note.node];
  numbers.clear();
  for (const glsl::Register each : note.registers)
    numbers.push_back(run_.number(each, note.type.base));
  if (std::any_of(note.registers.begin(), note.registers.end(),
                  [this](glsl::Register each) { return origins_[each].isUnknown; }))
    return;
  add(HazardKind::UndefinedResult, note.node, whyUndefined(code_.tree(), note.node, latest_));
  add(HazardKind::NotFinite, note.node, whyNotFinite(code_.tree(), note.node, latest_));
}

void HazardFinder::checkLookup(const glsl::Instruction& instruction) {
  const glsl::Lookup& lookup = code_.lookups[instruction.a];
  const bool fetches = lookup.mode == glsl::TextureLookup::Mode::Fetch;
  if (!fetches && !(lookup.isImplicit && quadHasParted())) return;
  pipeline::SampleReport report;
  run_.bound.textures.read(run_.machine->lookupIn(lookup, run_.lane), &report);
  if (report.texture == nullptr) return;
  if (fetches && report.texels.empty())
    add(HazardKind::OutOfRange, instruction.node,
        "asks for a texel that the texture does not have.");
  if (report.usesMipmaps && report.texture->levels() > 1) {
    add(HazardKind::UndefinedResult, instruction.node,
        "chooses its mipmap level by comparing this pixel with its neighbours, and one of them did "
        "not take this branch. Read the texture before the branch.");
  }
}

void HazardFinder::checkOutputs() {
  const glsl::SyntaxTree& tree = code_.tree();
  const int lastLine = tree.tokens[tree[tree.function("main")].last].line();
  const char* result = code_.shader.isVertex() ? "`gl_Position`" : "its colour";
  if (trace_.output().size == 0 && lastLine > 0)
    addOnLine(HazardKind::Uninitialised, lastLine,
              concatenated({"The shader ends without writing ", result, "."}));

  for (glsl::VariableId id = 0; id < std::ssize(code_.variables); ++id) {
    const glsl::Variable& output = code_.variables[id];
    if (output.storage != glsl::Storage::Output || !output.isWritten) continue;
    // Of gl_FragData, only the first is sure to have a buffer.
    const int size = output.isBuiltin() ? std::min(output.type.size(), 4) : output.type.size();
    int missing = 0;
    for (int i = 0; i < size; ++i) {
      const Origin& origin = origins_[output.first + i];
      missing += origin.kind == Origin::Kind::Unset && origin.variable == id ? 1 : 0;
    }
    if (missing == 0 || lastLine == 0) continue;
    addOnLine(HazardKind::Uninitialised, lastLine,
              concatenated({"The shader ends without writing ", missing < size ? "all of `" : "`",
                            output.name,
                            "`. What is missing is 0 here, but GLSL does not promise that."}));
  }
}

bool HazardFinder::quadHasParted() const {
  const glsl::Words active = (*run_.machine)[glsl::activeRegister][0];
  return (active[0] & active[1] & active[2] & active[3]) == 0;
}

void HazardFinder::add(Hazard::Kind kind, glsl::NodeId node, const std::string& rest) {
  if (rest.empty() || !reported_.insert({node, kind}).second) return;
  addOnLine(kind, lineOf(code_, node), concatenated({codeOf(code_, node), " ", rest}));
}

void HazardFinder::addOnLine(Hazard::Kind kind, int line, std::string message) {
  // Past so many, the rest would not be read.
  constexpr std::size_t most = 100;
  if (line > 0 && trace_.hazards.size() < most)
    trace_.hazards.push_back(
        {kind, line, std::move(message), static_cast<int>(trace_.moments.size())});
}

}  // namespace glassbox::inspect
