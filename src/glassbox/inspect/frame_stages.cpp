#include "glassbox/inspect/frame_stages.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "glassbox/base/text.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

std::string glName(Comparison comparison) {
  constexpr std::array names{"NEVER",   "LESS",     "EQUAL",  "LEQUAL",
                             "GREATER", "NOTEQUAL", "GEQUAL", "ALWAYS"};
  return names.at(static_cast<unsigned>(comparison) & 7U);
}

std::string glName(BlendFactor factor) {
  constexpr std::array sources{"SRC_COLOR", "SRC_ALPHA", "DST_ALPHA", "DST_COLOR"};
  if (factor <= BlendFactor::One) return factor == BlendFactor::One ? "ONE" : "ZERO";
  if (factor == BlendFactor::SourceAlphaSaturate) return "SRC_ALPHA_SATURATE";
  // Each factor is followed by its "one minus".
  const bool isConstant = factor >= BlendFactor::ConstantColor;
  const int place =
      static_cast<int>(factor) -
      static_cast<int>(isConstant ? BlendFactor::ConstantColor : BlendFactor::SourceColor);
  return concatenated({place % 2 == 1 ? "ONE_MINUS_" : "", !isConstant ? sources.at(place / 2)
                                                           : place < 2 ? "CONSTANT_COLOR"
                                                                       : "CONSTANT_ALPHA"});
}

std::string glName(Filter filter) {
  constexpr std::array names{"NEAREST",
                             "LINEAR",
                             "LINEAR_MIPMAP_NEAREST",
                             "LINEAR_MIPMAP_LINEAR",
                             "NEAREST_MIPMAP_NEAREST",
                             "NEAREST_MIPMAP_LINEAR"};
  return names.at(static_cast<std::size_t>(filter));
}

std::string glName(Cull cull) {
  return cull == Cull::Back ? "BACK" : cull == Cull::Front ? "FRONT" : "FRONT_AND_BACK";
}

std::string glName(FrontFace face) { return face == FrontFace::Anticlockwise ? "CCW" : "CW"; }

std::string glName(BlendFunction function) {
  return glName(function.source) + ", " + glName(function.destination);
}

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
    if (depth) write("depthMask", {"true"});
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
    if (toggle("BLEND", state.blend.has_value())) write("blendFunc", {glName(state.blend->color)});
  }

  void attribute(const std::string& name, const Attribute* given) {
    if (given == nullptr || !given->enabled) return write("disableVertexAttribArray", {name});
    write("bindBuffer",
          {"ARRAY_BUFFER", concatenated({"[", std::to_string(given->buffer.size), " bytes]"})});
    write("enableVertexAttribArray", {name});
    write("vertexAttribPointer", {name, std::to_string(given->size), nameOf(given->type),
                                  given->normalized ? "true" : "false",
                                  std::to_string(given->stride), std::to_string(given->offset)});
  }

  void texture(const TextureUnit& unit) {
    const char* target =
        unit.texture.kind == Texture::Kind::Cube ? "TEXTURE_CUBE_MAP" : "TEXTURE_2D";
    write("activeTexture", {"TEXTURE" + std::to_string(unit.number)});
    write("bindTexture", {target, concatenated({"[", std::to_string(unit.texture.size.x), " × ",
                                                std::to_string(unit.texture.size.y), " texels]"})});
    write("texParameteri", {target, "TEXTURE_MIN_FILTER", glName(unit.sampler.minification)});
    write("texParameteri", {target, "TEXTURE_MAG_FILTER", glName(unit.sampler.magnification)});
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
  return draw == nullptr ? "Clear" : draw->isOverlay ? "Guides" : draw->label;
}

std::vector<FrameStage> stagesOf(const DrawList& list) {
  std::vector<FrameStage> stages;
  for (const Pass& pass : list.passes) {
    if (pass.clear.color || pass.clear.depth || pass.clear.stencil)
      stages.push_back({&pass, nullptr});
    for (const Draw& draw : pass.draws.of(list.draws)) {
      if (draw.range.count > 0 && draw.program) stages.push_back({&pass, &draw});
    }
  }
  return stages;
}

std::vector<std::string> callsOf(const DrawList& list, FrameStage stage) {
  CallWriter writer;
  if (stage.draw == nullptr) {
    writer.clear(*stage.pass);
    return writer.calls;
  }
  const Draw& draw = *stage.draw;
  writer.write("viewport", {listed({stage.pass->viewport.corner, stage.pass->viewport.size})});
  writer.state(draw.state);
  writer.write("useProgram", {"program"});
  for (const ProgramInput& input : draw.program->attributes) {
    if (!input.isDropped)
      writer.attribute(input.shownName(), list.attributeAt(draw, input.location));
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
  const std::ptrdiff_t last =
      stage.draw != nullptr ? stage.draw - list.draws.data() : stage.pass->draws.first - 1;
  for (std::ptrdiff_t i = last + 1; i < std::ssize(cut.draws); ++i) cut.draws[i].program = nullptr;
  if (stage.draw != nullptr)
    cut.draws[last].range.count = std::clamp(vertices, 0, stage.draw->range.count);
  return cut;
}

}  // namespace glassbox::inspect
