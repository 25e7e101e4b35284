#include "glassbox/capture/list_builder.h"

#include <algorithm>
#include <functional>

#include "glassbox/capture/samplers.h"
#include "glassbox/webgl/completeness.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::capture {
namespace {

bool isSameTarget(const Target& a, const Target& b) {
  const auto isSame = std::mem_fn(&Attachment::isSameImage);
  return std::equal(a.colors.begin(), a.colors.end(), b.colors.begin(), b.colors.end(), isSame) &&
         a.depth.has_value() == b.depth.has_value() && (!a.depth || isSame(*a.depth, *b.depth));
}

// A block's members are read from whatever buffer is bound for it now.
void readMember(const webgl::Context& context, const ProgramInput& uniform,
                const webgl::BlockMember& member, std::span<double> values) {
  const auto range = context.uniformBuffers.find(context.program->bindingOf(member.block));
  if (range == context.uniformBuffers.end() || !range->second.buffer) return;
  const webgl::BufferObject& buffer = *range->second.buffer;
  const GlslType& type = uniform.type;
  const NumberType number = type.family == GlslType::Family::Int    ? NumberType::Int
                            : type.family == GlslType::Family::Uint ? NumberType::UnsignedInt
                                                                    : NumberType::Float;
  for (int i = 0; i < std::ssize(values); ++i) {
    int column = i % type.components / type.rows();
    int row = i % type.rows();
    if (member.isRowMajor) std::swap(column, row);
    const std::size_t at = std::size_t{1} * range->second.offset + member.offset +
                           i / type.components * member.arrayStride + column * member.matrixStride +
                           4 * row;
    if (at + 4 <= buffer.size()) values[i] = numberAt(&(*buffer.bytes)[at], number, false);
  }
}

}  // namespace

bool ListBuilder::hasRoom() {
  const DrawList& list = frame_.list;
  frame_.capture.isCutOff |= std::ssize(list.draws) >= mostDraws ||
                             std::ssize(list.passes) >= 2 * mostDraws ||
                             list.uniformValues.size() > mostUniformValues ||
                             bytesHeld_ + textures_.bytesHeld() > mostBytesHeld;
  return !frame_.capture.isCutOff;
}

Attachment ListBuilder::attachmentOf(const webgl::AttachmentPoint& point) {
  return {textures_.placeholderFor(point.texture), point.layer, point.level};
}

std::optional<Target> ListBuilder::targetOf(const webgl::FramebufferObject* framebuffer) {
  Target target;
  if (framebuffer == nullptr) return target;
  if (whyIncomplete(*framebuffer) != nullptr) return std::nullopt;
  for (const auto& [where, point] : framebuffer->points) {
    const int place = where - webgl::gl::colorAttachment0;
    // Each is listed, drawn into or not, since the context counts all of them as drawn over.
    const Attachment attachment = attachmentOf(point);
    if (where < webgl::gl::depthAttachment) {
      if (place == std::ssize(target.colors) && place < framebuffer->drawBuffers)
        target.colors.push_back(attachment);
    } else if (!target.depth) {
      target.depth = attachment;
    }
    target.hasStencil |= where == webgl::gl::stencilAttachment;
  }
  return target.isCanvas() ? std::nullopt : std::optional(target);
}

void ListBuilder::beginPass(Pass pass, const PassSource& source) {
  frame_.list.beginPass(std::move(pass));
  frame_.capture.passes.push_back(source);
}

void ListBuilder::clear(const webgl::Call& call, const Clear& values, bool isScissored) {
  std::optional<Target> target = targetOf(context_.drawFramebuffer.get());
  if (!hasRoom() || !target) return;
  const webgl::FixedFunction& state = context_.state;
  beginPass({std::move(*target), state.viewport,
             isScissored ? std::optional(state.scissor) : std::nullopt, values},
            {call.name, call.site, state.sites.clearDepth});
}

void ListBuilder::copy(Region from, const webgl::AttachmentPoint& to, glm::ivec2 at) {
  const webgl::FramebufferObject* source = context_.readFramebuffer.get();
  std::optional<Target> target = targetOf(source);
  const Attachment destination = attachmentOf(to);
  if (!hasRoom() || !target) return;
  if (source == nullptr || source->readsFirst)
    return beginPass({.target = std::move(*target), .copy = Copy{from, destination, at}}, {});
  beginPass({.target = {{destination}}}, {});
  frame_.list.add({.label = "A copy", .unknown = "a copy from a second colour attachment"});
  frame_.capture.draws.emplace_back();
}

void ListBuilder::readPixels() {
  if (!frame_.capture.passes.empty()) frame_.capture.passes.back().isRead = true;
}

// Draws share a pass for as long as their target and their rectangles stay the same.
Draw& ListBuilder::addDraw(const webgl::Call& call, Draw draw) {
  DrawList& list = frame_.list;
  const webgl::FixedFunction& state = context_.state;
  const webgl::FramebufferObject* framebuffer = context_.drawFramebuffer.get();
  const std::optional<Target> target = targetOf(framebuffer);
  const std::optional<Region> scissor =
      state.scissors ? std::optional(state.scissor) : std::nullopt;
  Pass* last = list.passes.empty() ? nullptr : &list.passes.back();
  if (last != nullptr && last->draws.count == 0) last->viewport = state.viewport;
  if (last == nullptr || last->copy || !isSameTarget(last->target, target.value_or(Target())) ||
      last->viewport != state.viewport || last->scissor != scissor)
    beginPass({target.value_or(Target()), state.viewport, scissor}, {});

  draw.label = "Draw " + std::to_string(list.draws.size() + 1);
  draw.isRefused = !target;
  if (context_.unknownState != nullptr) draw.unknown = context_.unknownState;
  if (framebuffer != nullptr && framebuffer->skipsBuffers) draw.unknown = "a gap in drawBuffers";
  list.add(std::move(draw));
  frame_.capture.draws.push_back(
      {call.site, state.sites, static_cast<int>(frame_.capture.uniforms.size())});
  return list.draws.back();
}

void ListBuilder::drawUnknown(const webgl::Call& call, const char* what) {
  if (hasRoom()) addDraw(call, {.unknown = what});
}

// A page may write a few bytes of a large buffer before each draw. To keep the whole of it for each
// would take draws times its size, so then a draw has a copy of only what it reads.
Buffer ListBuilder::hold(webgl::BufferObject* buffer, std::int64_t reach) {
  constexpr int mostWholeCopies = 4;
  if (buffer == nullptr || !buffer->bytes) return {};
  const auto read = static_cast<std::size_t>(std::clamp<std::int64_t>(reach, 0, buffer->size()));
  if (buffer->copies >= mostWholeCopies && read > 0 && read < buffer->size() / 4) {
    bytesHeld_ += read;
    return bufferOf(webgl::Bytes(buffer->bytes->begin(), buffer->bytes->begin() + read));
  }
  if (held_.insert(buffer->bytes.get()).second) bytesHeld_ += buffer->size();
  buffer->readUpTo = std::max(buffer->readUpTo, read);
  return buffer->contents();
}

void ListBuilder::addAttributes(Draw& draw) {
  static const webgl::AttributeArray untouched;
  const std::vector<webgl::AttributeArray>& arrays = context_.vertexArray->arrays;
  const std::int64_t vertices = use_.verticesReadBy(draw);
  draw.attributes = beginSlice(frame_.list.attributes);
  for (const ProgramInput& input : draw.program->attributes) {
    for (int at = input.location; at < input.location + input.type.columns(); ++at) {
      const webgl::AttributeArray& array = at < std::ssize(arrays) ? arrays[at] : untouched;
      Attribute attribute = array.format;
      attribute.location = at;
      const std::int64_t rows =
          attribute.divisor > 0 ? draw.instances / attribute.divisor + 1 : vertices;
      attribute.buffer =
          hold(array.buffer.get(), attribute.offset + rows * attribute.step() + attribute.length());
      if (const auto set = context_.constants.find(at); set != context_.constants.end())
        attribute.constant = set->second;
      if (attribute.enabled && array.isPacked) draw.unknown = "an attribute of a packed type";
      if (attribute.enabled && array.buffer && array.buffer->unknown != nullptr)
        draw.unknown = array.buffer->unknown;
      frame_.list.attributes.push_back(attribute);
      const webgl::BufferObject* buffer = array.buffer.get();
      frame_.capture.attributes.push_back(
          buffer != nullptr
              ? AttributeSource{array.pointedAt, buffer->filledAt, buffer->id, buffer->size()}
              : AttributeSource{array.pointedAt});
    }
  }
  endSlice(draw.attributes, frame_.list.attributes);
}

void ListBuilder::addUniforms(Draw& draw) {
  const webgl::ProgramObject& program = *context_.program;
  std::vector<double>& values = frame_.list.uniformValues;
  draw.uniformValues = beginSlice(values);
  values.insert(values.end(), program.values.begin(), program.values.end());
  endSlice(draw.uniformValues, values);
  for (std::size_t i = 0; i < program.uniforms.size(); ++i) {
    const webgl::UniformState& state = program.uniforms[i];
    const ProgramInput& uniform = draw.program->uniforms[i];
    using Kind = UniformSource::Kind;
    frame_.capture.uniforms.push_back({state.member  ? Kind::Block
                                       : state.isSet ? Kind::Call
                                                     : Kind::Never,
                                       state.setAt});
    if (!state.member) continue;
    readMember(
        context_, uniform, *state.member,
        std::span(values).subspan(draw.uniformValues.first + state.first, uniform.numbers()));
  }
}

// An incomplete texture is left out, and the pipeline then gives black, as GL does.
void ListBuilder::addTextures(Draw& draw) {
  draw.textures = beginSlice(frame_.list.textures);
  for (const SamplerUse& each : samplersOf(context_)) {
    if (each.texture == nullptr) continue;
    const webgl::SamplerState& state = context_.samplerAt(each.unit, *each.texture);
    if (whyIncomplete(context_, *each.texture, state)) continue;
    Sampler sampler = state.sampler;
    if (state.compares) sampler.comparison = state.comparison;
    if (state.limitsLevels || each.texture->state.limitsLevels)
      draw.unknown = "a texture whose first mipmap levels are left out";
    // With one level, there is no other to choose.
    if (usesMipmaps(sampler.minification) &&
        (each.texture->fixedLevels == 1 || each.texture->state.maxLevel == 0))
      sampler.minification =
          sampler.minification <= Filter::LinearMipmapLinear ? Filter::Linear : Filter::Nearest;
    const auto& bound = context_.units[each.unit].textures.at(static_cast<std::size_t>(each.kind));
    frame_.list.textures.push_back({each.unit, textures_.placeholderFor(bound), sampler});
  }
  endSlice(draw.textures, frame_.list.textures);
}

void ListBuilder::draw(const webgl::Call& call, const webgl::DrawArguments& arguments) {
  if (!hasRoom()) return;
  const bool isMode = arguments.mode >= 0 && arguments.mode < std::ssize(modeNames);
  const int first = std::max(arguments.first, 0);
  Draw& draw = addDraw(call, {.program = context_.program ? context_.program->linked : nullptr,
                              .range = {static_cast<Mode>(isMode ? arguments.mode : 0), first,
                                        std::clamp(arguments.count, 0, INT32_MAX - first)},
                              .instances = arguments.instances,
                              .state = context_.state.forDraw()});
  const auto type = static_cast<NumberType>(arguments.indexType.value_or(0));
  if (type == NumberType::UnsignedByte || type == NumberType::UnsignedShort ||
      type == NumberType::UnsignedInt) {
    const std::int64_t reach = first + std::int64_t{draw.range.count} * bytesIn(type);
    draw.indices = {hold(context_.vertexArray->elements.get(), reach), type, context_.isWebGl2};
    draw.range.first /= bytesIn(type);
  }
  if (draw.program) {
    addAttributes(draw);
    addUniforms(draw);
    addTextures(draw);
  }
  const int number = static_cast<int>(frame_.list.draws.size()) - 1;
  draw.isRefused |= !checkDraw({context_, call, arguments, draw, number, suspects_}, use_);
}

CapturedFrame ListBuilder::finish(const PageFacts& page) const {
  CapturedFrame frame = frame_;
  frame.list.canvas = context_.canvas;
  frame.list.canvas.backdrop = page.backdrop;
  frame.capture.names = &context_.names;
  frame.capture.page = page;
  frame.capture.onlyComputes =
      context_.hasReadTarget &&
      std::none_of(frame.list.passes.begin(), frame.list.passes.end(), [](const Pass& each) {
        return each.target.isCanvas() && each.clear.color != std::nullopt;
      });
  frame.capture.usesFeedback = context_.usesFeedback;
  textures_.finish(frame);

  Suspects suspects = suspects_;
  for (const BufferUse::LeftOver& each : use_.leftOvers) {
    if (use_.reach.at(each.buffer) < each.reach) suspects.add(each.draw, each.suspect);
  }
  checkFrame(context_, frame, suspects);
  frame.capture.suspects = std::move(suspects.all);
  return frame;
}

}  // namespace glassbox::capture
