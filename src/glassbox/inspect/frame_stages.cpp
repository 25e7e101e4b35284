#include "glassbox/inspect/frame_stages.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <set>
#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/inspect/gl_names.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

// As code, so with a plain minus sign.
std::string listed(std::span<const double> numbers) {
  std::string text;
  for (const double each : numbers)
    text += concatenated({text.empty() ? "" : ", ", each < 0 ? "-" : "", brief(std::abs(each))});
  return text;
}

std::string listed(glm::dvec4 numbers, std::size_t count = 4) {
  return listed({&numbers.x, count});
}

class CallWriter {
 public:
  std::vector<std::string> calls;

  void write(std::string_view name, std::initializer_list<std::string_view> arguments) {
    std::string text;
    for (const std::string_view each : arguments)
      text.append(text.empty() ? "" : ", ").append(each);
    calls.push_back(concatenated({name, "(", text, ")"}));
  }

  bool toggle(const char* capability, bool isOn) {
    write(isOn ? "enable" : "disable", {capability});
    return isOn;
  }

  void clear(const Pass& pass) {
    const auto& [color, depth, stencil, mask] = pass.clear;
    if (toggle("SCISSOR_TEST", pass.scissor.has_value()))
      write("scissor", {listed({pass.scissor->corner, pass.scissor->size})});
    if (color) write("clearColor", {listed(*color)});
    if (color && !glm::all(mask)) write("colorMask", {glName(mask)});
    if (depth) write("depthMask", {"true"});
    if (depth.value_or(1) != 1) write("clearDepth", {brief(*depth)});
    if (stencil.value_or(0) != 0) write("clearStencil", {brief(*stencil)});
    const std::string bits =
        concatenated({color ? " | COLOR_BUFFER_BIT" : "", depth ? " | DEPTH_BUFFER_BIT" : "",
                      stencil ? " | STENCIL_BUFFER_BIT" : ""});
    write("clear", {bits.substr(3)});
  }

  void state(const RenderState& state) {
    if (toggle("CULL_FACE", state.culling.cull != Cull::None))
      write("cullFace", {glName(state.culling.cull)});
    write("frontFace", {glName(state.culling.frontFace)});
    if (toggle("POLYGON_OFFSET_FILL", state.polygonOffset.has_value()))
      write("polygonOffset",
            {listed({state.polygonOffset->slope, state.polygonOffset->units, 0, 0}, 2)});
    if (toggle("DEPTH_TEST", state.depth.has_value())) {
      write("depthFunc", {glName(state.depth->passes)});
      write("depthMask", {state.depth->write ? "true" : "false"});
    }
    if (state.depthRange != glm::vec2(0, 1))
      write("depthRange", {listed({state.depthRange, 0, 0}, 2)});
    if (state.stencil) stencil(*state.stencil);
    if (toggle("BLEND", state.blend.has_value())) blend(*state.blend);
    if (!glm::all(state.colorMask)) write("colorMask", {glName(state.colorMask)});
  }

  void stencil(const StencilTest& test) {
    toggle("STENCIL_TEST", true);
    for (const auto& [side, face] :
         {std::pair("FRONT", test.front), std::pair("BACK", test.back)}) {
      write("stencilFuncSeparate",
            {side, glName(face.passes), brief(test.reference), brief(test.readMask)});
      write("stencilOpSeparate",
            {side, glName(face.onStencilFail), glName(face.onDepthFail), glName(face.onPass)});
    }
    write("stencilMask", {brief(test.writeMask)});
  }

  void blend(const Blend& given) {
    const auto& [color, alpha, constant] = given;
    if (glName(color) == glName(alpha)) {
      write("blendFunc", {glName(color)});
    } else {
      write("blendFuncSeparate", {glName(color), glName(alpha)});
    }
    if (color.equation != BlendEquation::Add || alpha.equation != BlendEquation::Add)
      write("blendEquationSeparate", {glName(color.equation), glName(alpha.equation)});
    if (constant != Color(0)) write("blendColor", {listed(constant)});
  }

  void target(const Target& into) {
    if (!into.isCanvas()) write("bindFramebuffer", {"FRAMEBUFFER", texels(into.size())});
  }

  static std::string texels(glm::ivec2 size) {
    return concatenated({"[", std::to_string(size.x), " × ", std::to_string(size.y), " texels]"});
  }

  void attribute(const std::string& name, const Attribute* given) {
    if (given == nullptr || !given->enabled) return write("disableVertexAttribArray", {name});
    write("bindBuffer",
          {"ARRAY_BUFFER", concatenated({"[", std::to_string(given->buffer.size), " bytes]"})});
    write("enableVertexAttribArray", {name});
    write("vertexAttribPointer", {name, std::to_string(given->size), nameOf(given->type),
                                  given->normalized ? "true" : "false",
                                  std::to_string(given->stride), std::to_string(given->offset)});
    if (given->divisor > 0) write("vertexAttribDivisor", {name, std::to_string(given->divisor)});
  }

  void texture(const TextureUnit& unit) {
    const std::string target = glName(unit.texture.kind);
    write("activeTexture", {"TEXTURE" + std::to_string(unit.number)});
    write("bindTexture", {target, texels(unit.texture.size)});
    write("texParameteri", {target, "TEXTURE_MIN_FILTER", glName(unit.sampler.minification)});
    write("texParameteri", {target, "TEXTURE_MAG_FILTER", glName(unit.sampler.magnification)});
    if (unit.sampler.wrapS == Wrap::Repeat && unit.sampler.wrapT == Wrap::Repeat) return;
    write("texParameteri", {target, "TEXTURE_WRAP_S", glName(unit.sampler.wrapS)});
    write("texParameteri", {target, "TEXTURE_WRAP_T", glName(unit.sampler.wrapT)});
  }

  void uniform(const ProgramInput& input, std::span<const double> value) {
    const std::string numbers = concatenated(
        {"[", value.size() > 4 ? std::to_string(value.size()) + " numbers" : listed(value), "]"});
    const bool isMatrix = input.type.family == GlslType::Family::Matrix;
    write(input.type.setter(), {input.shownName(), isMatrix ? "false, " + numbers : numbers});
  }
};

}  // namespace

std::string FrameStage::title() const {
  std::string what = draw == nullptr ? "Clear" : draw->isOverlay ? "Guides" : draw->label;
  if (draw != nullptr && draw->batch.count > 0)
    what += " and " + grouped(draw->batch.count - 1) + " more";
  if (pass->label.empty()) return what;
  if (!pass->target.isCanvas()) return what + ", into " + pass->label;
  return namesCamera ? what + " (" + pass->label + ")" : what;
}

std::vector<FrameStage> stagesOf(const DrawList& list) {
  std::set<std::string_view> cameras;
  for (const Pass& pass : list.passes) {
    if (pass.target.isCanvas() && !pass.label.empty()) cameras.insert(pass.label);
  }
  std::vector<FrameStage> stages;
  for (const Pass& pass : list.passes) {
    if (pass.clear.color || pass.clear.depth || pass.clear.stencil)
      stages.push_back({&pass, nullptr, cameras.size() > 1});
    for (const Draw& draw : pass.draws.of(list.draws)) {
      if ((draw.range.count > 0 && draw.program && draw.beginsCall()) || draw.isRefused)
        stages.push_back({&pass, &draw, cameras.size() > 1});
    }
  }
  return stages;
}

std::vector<std::string> callsOf(const DrawList& list, FrameStage stage) {
  CallWriter writer;
  writer.target(stage.pass->target);
  if (stage.draw == nullptr) {
    writer.clear(*stage.pass);
    return writer.calls;
  }
  const Draw& draw = *stage.draw;
  writer.write("viewport", {listed({stage.pass->viewport.corner, stage.pass->viewport.size})});
  if (const std::optional<Region>& box = stage.pass->scissor; box && box != stage.pass->viewport) {
    writer.toggle("SCISSOR_TEST", true);
    writer.write("scissor", {listed({box->corner, box->size})});
  }
  writer.state(draw.state);
  writer.write("useProgram", {draw.program ? "program" : "null"});
  const std::vector<ProgramInput> none;
  for (const ProgramInput& input : draw.program ? draw.program->attributes : none) {
    // Each column of a matrix is an attribute of its own.
    for (int column = 0; column < input.type.columns() && !input.isDropped; ++column) {
      writer.attribute(input.shownName() + (column > 0 ? " + " + std::to_string(column) : ""),
                       list.attributeAt(draw, input.location + column));
    }
  }
  list.forEachUniform(draw, [&](const ProgramInput& input, std::span<const double> value) {
    if (input.isDropped) return;
    for (const TextureUnit& unit : draw.textures.of(list.textures)) {
      if (input.type.isSampler() && std::count(value.begin(), value.end(), unit.number) > 0)
        writer.texture(unit);
    }
    writer.uniform(input, value);
  });
  if (draw.indices)
    writer.write("bindBuffer",
                 {"ELEMENT_ARRAY_BUFFER",
                  concatenated({"[", std::to_string(draw.indices->buffer.size), " bytes]"})});
  writer.calls.push_back(draw.callText());
  return writer.calls;
}

std::vector<std::pair<std::string, std::string>> stateOf(FrameStage stage) {
  if (stage.draw == nullptr) return {};
  const RenderState& state = stage.draw->state;
  const auto [corner, size] = stage.pass->viewport;
  return {{"Viewport", concatenated({brief(size.x), " × ", brief(size.y), " at (",
                                     listed({corner, 0, 0}, 2), ")"})},
          {"Depth test", state.depth ? glName(state.depth->passes) +
                                           (state.depth->write ? ", writing" : ", not writing")
                                     : "off"},
          {"Culling", state.culling.cull != Cull::None ? glName(state.culling.cull) : "off"},
          {"Front face", glName(state.culling.frontFace)},
          {"Blending", state.blend ? glName(state.blend->color) : "off"}};
}

DrawList upTo(const DrawList& list, FrameStage stage, int vertices) {
  DrawList cut = list;
  const std::ptrdiff_t first =
      stage.draw != nullptr ? stage.draw - list.draws.data() : stage.pass->draws.first - 1;
  const std::ptrdiff_t last =
      first + (stage.draw != nullptr ? std::max(stage.draw->batch.count - 1, 0) : 0);
  for (std::ptrdiff_t i = last + 1; i < std::ssize(cut.draws); ++i) cut.draws[i].program = nullptr;
  for (Pass& later : std::span(cut.passes).subspan(stage.pass - list.passes.data() + 1)) {
    if (later.scissor.value_or(stage.pass->viewport).overlap(stage.pass->viewport).area() > 0)
      later.clear = {};
  }
  for (std::ptrdiff_t i = first; stage.draw != nullptr && i <= last; ++i)
    cut.draws[i].range.count = std::clamp(vertices, 0, stage.draw->range.count);
  return cut;
}

}  // namespace glassbox::inspect
