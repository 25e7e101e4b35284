// Finding and setting uniforms.
#include <algorithm>
#include <cstdlib>

#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/reasons.h"

namespace glassbox::webgl {
namespace {

using Family = GlslType::Family;

// A location is its program's number times this, plus the number of its name.
constexpr std::int64_t locationsPerProgram = 1 << 22;

// The program, the name, and whether GL knows it.
void getUniformLocation(Context& context, const Call& call) {
  constexpr std::size_t mostMissing = 1000;
  const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)];
  const int name = call.whole(1);
  if (!program || !program->linked || program->locations.contains(name)) return;
  if (!call.flag(2)) {
    if (program->missingUniforms.size() < mostMissing)
      program->missingUniforms.try_emplace(name, call.site);
    return;
  }
  const std::string& text = context.names[name];
  const std::size_t bracket = text.ends_with(']') ? text.rfind('[') : std::string::npos;
  const int element = bracket == std::string::npos ? 0 : std::atoi(&text[bracket + 1]);
  const std::vector<ProgramInput>& uniforms = program->linked->uniforms;
  for (int i = 0; i < std::ssize(uniforms); ++i) {
    if (uniforms[i].name == text.substr(0, bracket) && element >= 0 && element < uniforms[i].count)
      program->locations[name] = {i, element};
  }
}

template <Family Kind, int Columns, int Rows>
Reason whyNotSet(const Context& context, const Call& call, const ProgramInput& uniform) {
  constexpr bool isMatrix = Kind == Family::Matrix;
  const GlslType& type = uniform.type;
  const bool isBool = type.name[0] == 'b';
  const bool isSameKind =
      type.family == Kind || (isBool && !isMatrix) || (type.isSampler() && Kind == Family::Int);
  if (!isSameKind || type.components != Columns * Rows || type.columns() != Columns)
    return "it is not the call for that uniform's type";
  if (isMatrix && call.flag(1) && !context.isWebGl2)
    return "in WebGL 1 its second argument, `transpose`, must be false";
  const int count = static_cast<int>(call.arguments.size()) - (isMatrix ? 2 : 1);
  if (count <= 0 || count % (Columns * Rows) != 0 || (uniform.count == 1 && count > Columns * Rows))
    return "its array has the wrong number of values";
  if (type.isSampler() && call.number(1) > 255)
    return "a sampler takes the number of a unit, such as 0, and not `gl.TEXTURE0`";
  return call.wasRefused() ? unexplained : nullptr;
}

// The location, `transpose` for a matrix, and then the numbers.
template <Family Kind, int Columns, int Rows>
Reason setUniform(Context& context, const Call& call) {
  // WebGL ignores a null location without a word.
  if (!call.flag(0)) return nullptr;
  const auto number = static_cast<std::int64_t>(call.number(0));
  const auto owner = static_cast<int>(number / locationsPerProgram);
  const bool isInUse = owner == context.programId;
  ProgramObject* program = (isInUse ? context.program : context.programs[owner]).get();
  if (program == nullptr) return wasDeleted;
  const auto location = program->locations.find(static_cast<int>(number % locationsPerProgram));
  if (location == program->locations.end())
    return "its location is from before the program was last linked";

  const auto [index, element] = location->second;
  const ProgramInput& uniform = program->linked->uniforms[index];
  UniformState& state = program->uniforms[index];
  const Reason reason = isInUse           ? whyNotSet<Kind, Columns, Rows>(context, call, uniform)
                        : context.program ? otherProgramInUse
                                          : noProgramInUse;
  if (reason != nullptr) {
    state.refused = context.refusalOf(call, reason);
    return reason;
  }

  constexpr int components = Columns * Rows;
  constexpr int first = Kind == Family::Matrix ? 2 : 1;
  const int count = std::min(static_cast<int>(call.arguments.size()) - first,
                             (uniform.count - element) * components);
  double* values = &program->values[state.first + element * components];
  const double* given = &call.arguments[first];
  if (Kind == Family::Matrix && call.flag(1)) {
    for (int i = 0; i < count; ++i)
      values[i] = given[i - i % components + i % Rows * Columns + i % components / Rows];
  } else if (Kind == Family::Int || Kind == Family::Uint) {
    for (int i = 0; i < count; ++i) {
      const int whole = call.whole(first + i);
      values[i] = Kind == Family::Int ? 1.0 * whole : 1.0 * static_cast<unsigned>(whole);
    }
  } else {
    std::copy_n(given, count, values);
  }
  state.isSet = true;
  state.setAt = call.site;
  state.refused.reset();
  return nullptr;
}

void uniformBlockBinding(Context& context, const Call& call) {
  if (const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)])
    program->blockBindings[call.whole(1)] = call.whole(2);
}

constexpr auto uniformTable = std::to_array<CallKind>({
    {"getUniformLocation", unlessRefused<getUniformLocation>},
    {"uniformBlockBinding", unlessRefused<uniformBlockBinding>},
    {"uniform1f uniform1fv", setUniform<Family::Float, 1, 1>},
    {"uniform2f uniform2fv", setUniform<Family::Float, 1, 2>},
    {"uniform3f uniform3fv", setUniform<Family::Float, 1, 3>},
    {"uniform4f uniform4fv", setUniform<Family::Float, 1, 4>},
    {"uniform1i uniform1iv", setUniform<Family::Int, 1, 1>},
    {"uniform2i uniform2iv", setUniform<Family::Int, 1, 2>},
    {"uniform3i uniform3iv", setUniform<Family::Int, 1, 3>},
    {"uniform4i uniform4iv", setUniform<Family::Int, 1, 4>},
    {"uniform1ui uniform1uiv", setUniform<Family::Uint, 1, 1>},
    {"uniform2ui uniform2uiv", setUniform<Family::Uint, 1, 2>},
    {"uniform3ui uniform3uiv", setUniform<Family::Uint, 1, 3>},
    {"uniform4ui uniform4uiv", setUniform<Family::Uint, 1, 4>},
    {"uniformMatrix2fv", setUniform<Family::Matrix, 2, 2>},
    {"uniformMatrix3fv", setUniform<Family::Matrix, 3, 3>},
    {"uniformMatrix4fv", setUniform<Family::Matrix, 4, 4>},
    {"uniformMatrix2x3fv", setUniform<Family::Matrix, 2, 3>},
    {"uniformMatrix2x4fv", setUniform<Family::Matrix, 2, 4>},
    {"uniformMatrix3x2fv", setUniform<Family::Matrix, 3, 2>},
    {"uniformMatrix3x4fv", setUniform<Family::Matrix, 3, 4>},
    {"uniformMatrix4x2fv", setUniform<Family::Matrix, 4, 2>},
    {"uniformMatrix4x3fv", setUniform<Family::Matrix, 4, 3>},
});

}  // namespace

std::span<const CallKind> uniformCalls() { return uniformTable; }

}  // namespace glassbox::webgl
