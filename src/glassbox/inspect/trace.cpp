#include "glassbox/inspect/trace.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/inspect/hazard_finder.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

using glsl::Note;
using glsl::Storage;

constexpr int mostMoments = 100'000;
constexpr std::size_t mostWords = 8'000'000;

class Recorder {
 public:
  Recorder(const Invocation& invocation, bool withMoments)
      : run_(invocation),
        code_(invocation.machine->code()),
        origins_(invocation),
        hazards_(invocation, origins_, trace_),
        turns_(code_.tree().size()),
        isRecording_(withMoments) {
    trace_.draw = run_.draw;
    trace_.program = run_.bound.program;
    trace_.code = &code_;
    trace_.textures = run_.bound.textures;
  }

  Trace run() {
    takeInputs();
    glsl::Machine& machine = *run_.machine;
    // The machine runs on after a discard, but only for the sake of the other pixels.
    while (!trace_.isDiscarded) {
      const glsl::Instruction* instruction = machine.step();
      if (instruction == nullptr) break;
      if (!run_.isActive()) continue;
      hazards_.check(*instruction, origins_.follow(*instruction));
      if (instruction->op == glsl::Op::Note) takeNote(instruction->a);
      if (instruction->op == glsl::Op::Texture && isRecording_)
        open().reads.push_back(
            {instruction->node, machine.lookupIn(code_.lookups[instruction->a], run_.lane)});
    }
    if (machine.wasStopped()) trace_.stopped = whyStopped();
    if (!machine.wasStopped() && !trace_.isDiscarded) hazards_.checkOutputs();

    const auto [first, size] = trace_.output();
    trace_.result = {0, 0, 0, size > 0 ? 1 : 0};
    for (int i = 0; i < size; ++i) trace_.result[i] = static_cast<float>(run_.number(first + i));
    trace_.instructions = machine.work();
    trace_.origins = std::move(origins_).all();
    return std::move(trace_);
  }

 private:
  // A statement that has begun. It stays open while any function that it calls is run.
  struct OpenStatement {
    std::vector<glsl::VariableId> written;
    std::vector<Trace::Value> values;
    std::vector<Trace::Read> reads;
    bool hasCalled = false;
  };

  OpenStatement& open() {
    const std::size_t depth = run_.machine->depth();
    if (depth >= open_.size()) open_.resize(depth + 1);
    return open_[depth];
  }

  void takeInputs() {
    for (glsl::VariableId id = 0; id < std::ssize(code_.variables); ++id) {
      const glsl::Variable& each = code_.variables[id];
      if (each.storage != Storage::Input && each.storage != Storage::Uniform) continue;
      origins_.mark(id, hazards_.checkInput(each) ? Origin::Kind::Input : Origin::Kind::Unset);
      keepVariable(id);
    }
  }

  void takeNote(int index) {
    const Note& note = code_.notes[index];
    if (note.kind == Note::Kind::Loop) turns_[note.node] = 0;
    if (note.kind == Note::Kind::Turn) ++turns_[note.node];
    if (note.kind == Note::Kind::Declare) {
      origins_.mark(note.subject, Origin::Kind::Unset);
      keepVariable(note.subject);
    }
    if (note.kind == Note::Kind::Write) takeWrite(note.subject);
    if (note.kind == Note::Kind::Statement)
      trace_.isDiscarded = run_.machine->get(glsl::discardedRegister, run_.lane) != 0;
    if (!isRecording_) return;
    if (note.kind == Note::Kind::Value) open().values.push_back({index, keep(note.registers)});
    if (note.kind == Note::Kind::Statement || note.kind == Note::Kind::Call) takeMoment(index);
  }

  void takeWrite(glsl::VariableId id) {
    const glsl::Variable& variable = code_.variables[id];
    if (variable.storage == Storage::Constant) origins_.mark(id, Origin::Kind::Constant);
    if (variable.storage == Storage::Constant && run_.machine->depth() == 0)
      return keepVariable(id);
    std::vector<glsl::VariableId>& written = open().written;
    if (std::find(written.begin(), written.end(), id) == written.end()) written.push_back(id);
  }

  void takeMoment(int index) {
    const Note& note = code_.notes[index];
    const bool isCall = note.kind == Note::Kind::Call;
    OpenStatement& statement = open();
    // The main() that is added to a shader from Shadertoy is not the user's.
    const int hiddenCalls = code_.shader.isShadertoy ? 2 : 1;
    Trace::Moment moment{index,
                         lineOf(code_, note.node),
                         std::max(run_.machine->depth() - hiddenCalls, 0),
                         turns_[note.loop],
                         statement.hasCalled,
                         beginSlice(trace_.writes)};
    for (const glsl::VariableId each :
         isCall ? code_.functions[note.subject].parameters : statement.written)
      keepVariable(each);
    endSlice(moment.writes, trace_.writes);
    statement.hasCalled = isCall;
    if (!isCall) {
      const auto moveInto = [](auto& all, auto& own) {
        const Slice slice{static_cast<int>(all.size()), static_cast<int>(own.size())};
        all.insert(all.end(), own.begin(), own.end());
        own.clear();
        return slice;
      };
      moment.values = moveInto(trace_.values, statement.values);
      moment.reads = moveInto(trace_.reads, statement.reads);
      moment.outcome = keep(note.registers);
      statement.written.clear();
    }
    if (moment.line > 0) trace_.moments.push_back(moment);
    origins_.moment = static_cast<int>(trace_.moments.size());
    if (std::ssize(trace_.moments) < mostMoments && trace_.words.size() < mostWords) return;
    isRecording_ = false;
    trace_.stopped = "This is a long run, and only its first " +
                     grouped(std::ssize(trace_.moments)) + " steps are kept.";
  }

  void keepWord(glsl::Register at) {
    trace_.words.push_back(run_.machine->get(at, run_.lane));
    trace_.unset.push_back(origins_[at].kind == Origin::Kind::Unset && !origins_[at].isReported);
    trace_.unknown.push_back(origins_[at].isUnknown);
  }

  int keep(const std::vector<glsl::Register>& registers) {
    for (const glsl::Register each : registers) keepWord(each);
    return static_cast<int>(trace_.words.size() - registers.size());
  }

  void keepVariable(glsl::VariableId id) {
    const glsl::Variable& variable = code_.variables[id];
    if (!isRecording_ || variable.storage == Storage::Result) return;
    trace_.writes.push_back({id, static_cast<int>(trace_.words.size())});
    for (int i = 0; i < variable.type.size(); ++i) keepWord(variable.first + i);
  }

  // A short loop may be inside the one that does not end, so the longest is blamed.
  std::string whyStopped() const {
    const auto longest = std::max_element(turns_.begin(), turns_.end());
    const auto loop = static_cast<glsl::NodeId>(longest - turns_.begin());
    if (*longest < 1000)
      return "The shader was stopped after " + grouped(glsl::mostInstructionsRun) +
             " instructions.";
    return concatenated({"The loop on line ", std::to_string(lineOf(code_, loop)),
                         " was stopped after ", grouped(*longest), " turns. It may never end."});
  }

  const Invocation& run_;
  const glsl::Executable& code_;
  Trace trace_;
  Origins origins_;
  HazardFinder hazards_;
  // For each loop, by its node: the turns that it has begun since it was last reached.
  std::vector<int> turns_;
  // One for each call that is under way.
  std::vector<OpenStatement> open_;
  bool isRecording_;
};

}  // namespace

bool Trace::isLoopTest(const Moment& moment) const {
  const Note& note = noteOf(moment);
  // A do loop is tested at its foot, where the note is on the condition.
  const bool isAtFoot = code->tree()[note.loop].kind == glsl::NodeKind::DoWhile &&
                        code->tree().child(note.loop, 1) == note.node;
  return !isCall(moment) && (note.node == note.loop || isAtFoot);
}

pipeline::LinkedProgram::Output Trace::output() const {
  if (code->shader.isVertex())
    return {program->position, program->position != glsl::zeroRegister ? 4 : 0};
  return program->outputs.empty() ? pipeline::LinkedProgram::Output() : program->outputs[0];
}

bool Trace::lacksResult() const {
  const auto [first, size] = output();
  return std::all_of(
      origins.begin() + first, origins.begin() + first + size,
      [](const Origin& each) { return each.kind == Origin::Kind::Unset && !each.isReported; });
}

Trace record(const Invocation& invocation, bool withMoments) {
  return Recorder(invocation, withMoments).run();
}

}  // namespace glassbox::inspect
