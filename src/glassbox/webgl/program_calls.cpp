// Compiling, linking and choosing programs.
#include <algorithm>

#include "glassbox/base/json_numbers.h"
#include "glassbox/base/json_reader.h"
#include "glassbox/base/text.h"
#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::webgl {
namespace {

// What the recorder asked GL about a shader or a program, straight after the call.
Json outcomeOf(const Call& call) {
  const std::string_view text = call.data(1).text();
  Report report("", text);
  return readJson(text, report).value_or(Json());
}

std::shared_ptr<const BuildFailure> keepFailure(Context& context, BuildFailure failure) {
  constexpr std::size_t mostKept = 10;
  auto kept = std::make_shared<const BuildFailure>(std::move(failure));
  if (context.buildFailures.size() < mostKept) context.buildFailures.push_back(kept);
  return kept;
}

// Its number, and then its type.
Reason createShader(Context& context, const Call& call) {
  if (call.whole(1) != gl::vertexShader && call.whole(1) != gl::fragmentShader)
    return badConstant(call, 1);
  context.shaders.create(call.whole(0)) = {call.whole(0), call.whole(1) == gl::vertexShader
                                                              ? Origin::VertexShader
                                                              : Origin::FragmentShader};
  return nullptr;
}

// The text itself comes with compileShader.
void shaderSource(Context& context, const Call& call) {
  if (const std::shared_ptr<ShaderObject>& shader = context.shaders[call.whole(0)])
    shader->hasText = true;
}

void compileShader(Context& context, const Call& call) {
  const std::shared_ptr<ShaderObject>& shader = context.shaders[call.whole(0)];
  if (!shader) return;
  const Json outcome = outcomeOf(call);
  const std::string& source = outcome["source"].text();
  shader->source = source;
  shader->failure = outcome["log"].isText()
                        ? keepFailure(context, {shader->stage, call.site, outcome["log"].text(),
                                                ProgramSource{source, source}})
                        : nullptr;
}

const ShaderObject* shaderOf(const ProgramObject& program, Origin stage) {
  for (const std::shared_ptr<ShaderObject>& each : program.shaders) {
    if (each->stage == stage) return each.get();
  }
  return nullptr;
}

Reason attachShader(Context& context, const Call& call) {
  const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)];
  const std::shared_ptr<ShaderObject>& shader = context.shaders[call.whole(1)];
  if (!program || !shader) return wasDeleted;
  if (shaderOf(*program, shader->stage) != nullptr)
    return "the program has a shader of that type already";
  program->shaders.push_back(shader);
  return nullptr;
}

void detachShader(Context& context, const Call& call) {
  if (const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)])
    std::erase_if(program->shaders,
                  [&call](const auto& each) { return each->id == call.whole(1); });
}

std::shared_ptr<const BuildFailure> linkFailure(Context& context, const ProgramObject& program,
                                                const Call& call, const std::string& log) {
  const ShaderObject* vertex = shaderOf(program, Origin::VertexShader);
  const ShaderObject* fragment = shaderOf(program, Origin::FragmentShader);
  for (const ShaderObject* each : {vertex, fragment}) {
    if (each != nullptr && each->failure) return each->failure;
  }
  BuildFailure failure{Origin::Linker, call.site, log, {}};
  if (vertex == nullptr) {
    failure.omission = "it has no vertex shader. Give it one with `gl.attachShader`";
  } else if (fragment == nullptr) {
    failure.omission = "it has no fragment shader. Give it one with `gl.attachShader`";
  } else if (!vertex->source || !fragment->source) {
    failure.omission = "one of its shaders was never compiled. Call `gl.compileShader` first";
  } else {
    failure.source = {*vertex->source, *fragment->source};
  }
  return keepFailure(context, std::move(failure));
}

// GL calls an array "lights[0]".
ProgramInput inputFrom(const Json& active) {
  std::string name = active["name"].text();
  if (name.ends_with("[0]")) name.resize(name.size() - 3);
  return {name, glslTypeOf(whole(active["type"])), std::max(whole(active["size"]), 1),
          whole(active["location"])};
}

std::string shaderExtensionsOf(const Context& context) {
  std::string listed;
  for (const std::string& each : context.extensions) {
    const std::string_view name = each == "WEBGL_draw_buffers" ? "EXT_draw_buffers" : each.c_str();
    listed += concatenated({listed.empty() ? "GL_" : " GL_", name});
  }
  return listed;
}

void linkProgram(Context& context, const Call& call) {
  const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)];
  if (!program) return;
  const Json outcome = outcomeOf(call);
  const ShaderObject* vertex = shaderOf(*program, Origin::VertexShader);
  const ShaderObject* fragment = shaderOf(*program, Origin::FragmentShader);
  ProgramObject fresh;
  fresh.shaders = program->shaders;
  fresh.hasBeenUsed = program->hasBeenUsed;
  *program = std::move(fresh);
  if (outcome["log"].isText() || vertex == nullptr || fragment == nullptr) {
    program->failure = linkFailure(context, *program, call, outcome["log"].text());
    return;
  }

  Program made{{vertex->source.value_or(""), fragment->source.value_or("")}};
  // Not as WebGL 2, so that nothing but its #version line makes a shader 3.00.
  made.source.written = {made.source.vertex, made.source.fragment, false,
                         shaderExtensionsOf(context)};
  for (const Json& each : outcome["attributes"].items()) {
    if (whole(each["location"]) >= 0) made.attributes.push_back(inputFrom(each));
  }
  for (const Json& each : outcome["uniforms"].items()) {
    if (each["name"].text().starts_with("gl_")) continue;
    UniformState state{static_cast<int>(program->values.size())};
    if (const Json::List& block = each["block"].items(); block.size() == 5) {
      state.member = {whole(block[0]), whole(block[1]), whole(block[2]), whole(block[3]),
                      block[4].flag()};
    }
    made.uniforms.push_back(inputFrom(each));
    program->uniforms.push_back(state);
    program->values.resize(state.first + made.uniforms.back().numbers());
  }
  program->linked = std::make_shared<const Program>(std::move(made));
  context.hasLinked = true;
}

Reason useProgram(Context& context, const Call& call) {
  const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)];
  if (!program && call.flag(0)) return call.whole(0) == context.programId ? nullptr : wasDeleted;
  if (program && !program->linked) {
    context.refusedProgram = program;
    context.refusedProgramAt = call.site;
    return "its program has not been linked";
  }
  if (program) program->hasBeenUsed = true;
  context.refusedProgram = nullptr;
  context.program = program;
  context.programId = call.whole(0);
  return nullptr;
}

// The program, the name, and what GL answered.
void getAttribLocation(Context& context, const Call& call) {
  const std::shared_ptr<ProgramObject>& program = context.programs[call.whole(0)];
  if (program && call.whole(2) < 0)
    program->missingAttributes.try_emplace(call.whole(1), call.site);
}

void createProgram(Context& context, const Call& call) { context.programs.create(call.whole(0)); }
void deleteProgram(Context& context, const Call& call) { context.programs.erase(call.whole(0)); }
void deleteShader(Context& context, const Call& call) { context.shaders.erase(call.whole(0)); }

constexpr auto programTable = std::to_array<CallKind>({
    {"createShader", createShader},
    {"shaderSource", unlessRefused<shaderSource>},
    {"compileShader", unlessRefused<compileShader>},
    {"deleteShader", unlessRefused<deleteShader>},
    {"createProgram", unlessRefused<createProgram>},
    {"attachShader", attachShader},
    {"detachShader", unlessRefused<detachShader>},
    {"linkProgram", unlessRefused<linkProgram>},
    {"useProgram", useProgram},
    {"deleteProgram", unlessRefused<deleteProgram>},
    {"getAttribLocation", unlessRefused<getAttribLocation>},
});

}  // namespace

std::span<const CallKind> programCalls() { return programTable; }

}  // namespace glassbox::webgl
