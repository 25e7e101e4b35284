// Uniforms that have not been given the values that the page meant them to have.
#include <algorithm>

#include "glassbox/capture/checks.h"
#include "glassbox/webgl/reasons.h"

namespace glassbox::capture {
namespace {

// Many a uniform is left at zero on purpose; but not a matrix, a direction or the picture's size.
bool mayBeMeantAsZero(const ProgramInput& uniform) {
  const std::string name = lowerCase(uniform.name);
  const auto has = [&name](const char* part) { return name.find(part) != std::string::npos; };
  const bool isLightDirection =
      uniform.type.name == "vec3" && has("light") && has("dir") && !has("col");
  const bool isSize = uniform.type.components > 1 && (has("resolution") || has("texturesize"));
  return uniform.type.family != GlslType::Family::Matrix && !isLightDirection && !isSize;
}

std::string setterFor(const ProgramInput& uniform) {
  std::string setter = uniform.type.setter();
  if (uniform.numbers() == 1) setter.pop_back();
  return setter;
}

// The page has set it through the location of another program's uniform of the same name.
std::optional<webgl::Refusal> setOnAnother(const webgl::Context& context, const std::string& name) {
  if (std::none_of(
          context.refusals.begin(), context.refusals.end(),
          [](const webgl::Refusal& each) { return each.reason == webgl::otherProgramInUse; }))
    return std::nullopt;
  for (const auto& [id, program] : context.programs) {
    for (std::size_t i = 0; i < program->uniforms.size(); ++i) {
      const std::optional<webgl::Refusal>& refused = program->uniforms[i].refused;
      if (refused && refused->reason == webgl::otherProgramInUse &&
          program->linked->uniforms[i].name == name)
        return refused;
    }
  }
  return std::nullopt;
}

// A member of a uniform block gets its value from a buffer.
std::optional<Suspect> checkMember(const DrawCheck& check, int index) {
  const ProgramInput& uniform = check.program().linked->uniforms[index];
  const webgl::BlockMember& member = *check.program().uniforms[index].member;
  const int binding = check.program().bindingOf(member.block);
  const auto range = check.context.uniformBuffers.find(binding);
  const std::string lead = concatenated(
      {code(uniform.name), " is in a uniform block that reads binding ", grouped(binding)});
  const std::string block = "block " + std::to_string(member.block);
  if (range == check.context.uniformBuffers.end() || !range->second.buffer) {
    return Suspect{
        Slip::UniformUnset, block, check.call.site,
        concatenated({lead, ", and no buffer is bound there, so GL refuses ", check.theDraw(),
                      ". Give `gl.bindBufferBase` the same number as `gl.uniformBlockBinding`."})};
  }
  const webgl::BufferObject& buffer = *range->second.buffer;
  const std::size_t start = std::size_t{1} * range->second.offset + member.offset;
  const std::size_t end = start + (uniform.count - 1) * member.arrayStride +
                          (uniform.type.columns() - 1) * member.matrixStride +
                          4 * uniform.type.rows();
  if (end > buffer.size()) {
    return Suspect{
        Slip::BufferTooSmall, block, buffer.filledAt,
        concatenated({lead, ". It ends at byte ", grouped(static_cast<std::int64_t>(end)),
                      ", but the buffer has only ",
                      grouped(static_cast<std::int64_t>(buffer.size())), ". Make it larger",
                      check.at(buffer.filledAt), "."})};
  }
  if (uniform.type.family != GlslType::Family::Matrix || buffer.unknown != nullptr ||
      std::any_of(buffer.bytes->begin() + end - 4 * uniform.type.rows(),
                  buffer.bytes->begin() + end, [](int each) { return each != 0; }))
    return std::nullopt;
  return Suspect{
      Slip::UniformUnset,
      uniform.name,
      buffer.filledAt,
      concatenated(
          {lead, ". It lies from byte ", grouped(static_cast<std::int64_t>(start)), " to ",
           grouped(static_cast<std::int64_t>(end)),
           " of that buffer, and its last column is all zeros. Check what is written there",
           check.at(buffer.filledAt), ": an offset counts bytes."}),
      Proof::MendingHelps,
      {Mend::Kind::Uniform, index}};
}

Suspect suspectForUnset(const DrawCheck& check, int index) {
  const webgl::ProgramObject& program = check.program();
  const ProgramInput& uniform = program.linked->uniforms[index];
  const std::optional<webgl::Refusal> refused = program.uniforms[index].refused
                                                    ? program.uniforms[index].refused
                                                    : setOnAnother(check.context, uniform.name);
  const std::string name = code(uniform.name);
  const char* zero = uniform.numbers() == 1 ? "0" : "all zeros";
  Suspect suspect{Slip::UniformUnset,    uniform.name,
                  check.call.site,       "",
                  Proof::MendingChanges, {Mend::Kind::Uniform, index}};
  const ProgramSource& source = program.linked->source;
  if (refused) {
    const bool isWrongProgram =
        refused->reason == webgl::noProgramInUse || refused->reason == webgl::otherProgramInUse;
    suspect.cause = isWrongProgram ? Slip::UniformUnset : Slip::GlError;
    suspect.site = refused->site;
    suspect.message = concatenated(
        {name, " is still ", zero, ". ", wordsFor(check.context.names, *refused),
         isWrongProgram ? ""
                        : concatenated({" It is a `", uniform.type.name, "`, which `gl.",
                                        setterFor(uniform), "` sets."})});
  } else if (const auto misspelt =
                 program.missingUniforms.empty()
                     ? std::nullopt
                     : misspellingOf(uniform.name, program.missingUniforms, check.context.names,
                                     source.vertex + source.fragment)) {
    suspect.site = misspelt->site;
    suspect.message = concatenated(
        {name, " is never set, so it is ", zero, ". The page asks for ", code(misspelt->text),
         check.at(misspelt->site),
         ", which the shaders do not have. That gives `null`, and GL ignores what is set through "
         "it. Spell the two the same."});
  } else {
    if (mayBeMeantAsZero(uniform)) suspect.proof = Proof::MendingHelps;
    suspect.message = concatenated({name, " has not been set by the time of ", check.theDraw(),
                                    ", so it is ", zero, ". Set it with `gl.", setterFor(uniform),
                                    "`, after `gl.useProgram` and before the draw."});
  }
  return suspect;
}

// A page that sets the uniforms of a program that it never uses has left out a useProgram.
void checkUnusedPrograms(const DrawCheck& check) {
  const webgl::Context& context = check.context;
  const auto refusal = std::find_if(
      context.refusals.begin(), context.refusals.end(), [&](const webgl::Refusal& each) {
        return each.reason == webgl::otherProgramInUse && each.frame == context.frame;
      });
  if (refusal == context.refusals.end()) return;
  for (const auto& [id, program] : context.programs) {
    for (const webgl::UniformState& each : program->uniforms) {
      if (program->hasBeenUsed || !each.refused || each.refused->frame != context.frame) continue;
      return check.suspect(
          {Slip::NoProgram, "", check.call.site,
           concatenated({"The page sets the uniforms of a program", check.at(each.refused->site),
                         " that it never uses, so ", check.theDraw(),
                         " is made with another. Call `gl.useProgram` before setting them."})});
    }
  }
}

}  // namespace

void checkUniforms(const DrawCheck& check) {
  checkUnusedPrograms(check);
  const webgl::ProgramObject& program = check.program();
  std::vector<Suspect> found;
  for (int i = 0; i < std::ssize(program.uniforms); ++i) {
    const ProgramInput& uniform = program.linked->uniforms[i];
    const webgl::UniformState& state = program.uniforms[i];
    if (const auto suspect = state.member ? checkMember(check, i) : std::nullopt)
      check.suspect(*suspect);
    if (uniform.type.isSampler() || state.member) continue;
    const auto first = program.values.begin() + state.first;
    if (!state.isSet) {
      found.push_back(suspectForUnset(check, i));
    } else if (std::any_of(first, first + uniform.numbers(),
                           [](double each) { return !std::isfinite(each); })) {
      found.push_back(
          {Slip::NotFinite,
           uniform.name,
           state.setAt,
           concatenated({code(uniform.name), " is given NaN or infinity", check.at(state.setAt),
                         ". That comes from a value that is `undefined`, or from "
                         "dividing by 0. Log the numbers that go into it."}),
           Proof::MendingHelps,
           {Mend::Kind::Uniform, i}});
    }
  }
  // Those with more against them are tried first.
  for (const bool isFirstRound : {true, false}) {
    for (const Suspect& each : found) {
      if ((each.proof == Proof::MendingChanges || each.cause == Slip::NotFinite) == isFirstRound)
        check.suspect(each);
    }
  }
}

}  // namespace glassbox::capture
