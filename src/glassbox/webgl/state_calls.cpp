// The fixed-function state, and the context as a whole.
#include <algorithm>

#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::webgl {
namespace {

bool isComparison(int value) { return (value & ~7) == static_cast<int>(Comparison::Never); }

bool isBlendFactor(int value) {
  return value == 0 || value == 1 || (value >= 0x300 && value <= 0x308) ||
         (value >= 0x8001 && value <= 0x8004);
}

glm::vec4 fourOf(const Call& call) {
  return {call.real(0), call.real(1), call.real(2), call.real(3)};
}

// NaN becomes 0.
float heldToOne(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

template <bool IsOn>
Reason enable(Context& context, const Call& call) {
  FixedFunction& state = context.state;
  const auto set = [&call](bool& flag, Site* site) {
    flag = IsOn;
    if (site != nullptr) *site = call.site;
    return nullptr;
  };
  switch (call.whole(0)) {
    case gl::cullFace:
      return set(state.culls, &state.sites.culling);
    case gl::depthTest:
      return set(state.testsDepth, nullptr);
    case gl::stencilTest:
      return set(state.testsStencil, &state.sites.stencil);
    case gl::blend:
      return set(state.blends, nullptr);
    case gl::scissorTest:
      return set(state.scissors, nullptr);
    case gl::polygonOffsetFill:
      return set(state.offsetsPolygons, nullptr);
    case gl::rasterizerDiscard:
      return set(state.discardsPrimitives, nullptr);
    case gl::dither:
    case gl::sampleAlphaToCoverage:
    case gl::sampleCoverage:
      return nullptr;
    default:
      // An extension may have added it.
      return call.wasRefused() || call.isUndefined(0) ? badConstant(call, 0) : nullptr;
  }
}

template <bool IsViewport>
Reason setRectangle(Context& context, const Call& call) {
  constexpr int furthest = 1 << 20;
  if (call.whole(2) < 0 || call.whole(3) < 0) return "its width or height is negative";
  FixedFunction& state = context.state;
  (IsViewport ? state.viewport : state.scissor) =
      Region{glm::clamp(glm::ivec2(call.whole(0), call.whole(1)), -furthest, furthest),
             glm::min(glm::ivec2(call.whole(2), call.whole(3)), furthest)};
  (IsViewport ? state.sites.viewport : state.sites.scissor) = call.site;
  if (IsViewport) ++state.sites.viewportsSet;
  return nullptr;
}

Reason cullFace(Context& context, const Call& call) {
  const int face = call.whole(0);
  if (face != gl::front && face != gl::back && face != gl::frontAndBack)
    return badConstant(call, 0);
  context.state.culling.cull = face == gl::back    ? Cull::Back
                               : face == gl::front ? Cull::Front
                                                   : Cull::FrontAndBack;
  context.state.sites.culling = call.site;
  return nullptr;
}

Reason frontFace(Context& context, const Call& call) {
  if (call.whole(0) != gl::cw && call.whole(0) != gl::ccw) return badConstant(call, 0);
  context.state.culling.frontFace =
      call.whole(0) == gl::cw ? FrontFace::Clockwise : FrontFace::Anticlockwise;
  context.state.sites.culling = call.site;
  return nullptr;
}

Reason depthFunc(Context& context, const Call& call) {
  if (!isComparison(call.whole(0))) return badConstant(call, 0);
  context.state.depth.passes = static_cast<Comparison>(call.whole(0));
  context.state.sites.depth = call.site;
  return nullptr;
}

Reason depthRange(Context& context, const Call& call) {
  if (call.real(0) > call.real(1)) return "its near end is beyond its far end";
  context.state.depthRange = {heldToOne(call.real(0)), heldToOne(call.real(1))};
  return nullptr;
}

Reason blendFunc(Context& context, const Call& call) {
  const std::size_t alpha = call.arguments.size() == 4 ? 2 : 0;
  for (std::size_t i = 0; i < alpha + 2; ++i) {
    if (!isBlendFactor(call.whole(i))) return badConstant(call, i);
  }
  if (call.wasRefused()) return unexplained;
  const auto factor = [&call](std::size_t i) { return static_cast<BlendFactor>(call.whole(i)); };
  Blend& blend = context.state.blend;
  blend.color = {factor(0), factor(1), blend.color.equation};
  blend.alpha = {factor(alpha), factor(alpha + 1), blend.alpha.equation};
  context.state.sites.blend = call.site;
  return nullptr;
}

Reason blendEquation(Context& context, const Call& call) {
  const std::size_t alpha = call.arguments.size() == 2 ? 1 : 0;
  for (std::size_t i = 0; i <= alpha; ++i) {
    const int equation = call.whole(i);
    if (equation < 0x8006 || equation > 0x800B || equation == 0x8009) return badConstant(call, i);
  }
  if (call.wasRefused()) return unexplained;
  context.state.blend.color.equation = static_cast<BlendEquation>(call.whole(0));
  context.state.blend.alpha.equation = static_cast<BlendEquation>(call.whole(alpha));
  return nullptr;
}

// `change` is given each face that the call is about, and the first of its other arguments.
template <typename Change>
void changeStencil(Context& context, const Call& call, Change change) {
  const bool isSeparate = call.name.ends_with("Separate");
  StencilTest& stencil = context.state.stencil;
  if (!isSeparate || call.whole(0) != gl::back) change(stencil.front, isSeparate ? 1 : 0);
  if (!isSeparate || call.whole(0) != gl::front) change(stencil.back, isSeparate ? 1 : 0);
}

Reason stencilFunc(Context& context, const Call& call) {
  const std::size_t test = call.arguments.size() == 4 ? 1 : 0;
  if (!isComparison(call.whole(test))) return badConstant(call, test);
  changeStencil(context, call, [&](StencilFace& face, int first) {
    face.passes = static_cast<Comparison>(call.whole(first));
    context.state.stencil.reference = std::clamp(call.whole(first + 1), 0, 255);
    context.state.stencil.readMask = call.whole(first + 2);
  });
  context.state.sites.stencil = call.site;
  return nullptr;
}

void stencilOp(Context& context, const Call& call) {
  changeStencil(context, call, [&call](StencilFace& face, int first) {
    face.onStencilFail = static_cast<StencilOperation>(call.whole(first));
    face.onDepthFail = static_cast<StencilOperation>(call.whole(first + 1));
    face.onPass = static_cast<StencilOperation>(call.whole(first + 2));
  });
}

void stencilMask(Context& context, const Call& call) {
  context.state.stencil.writeMask = call.whole(call.arguments.size() - 1);
}

void colorMask(Context& context, const Call& call) {
  context.state.colorMask = {call.flag(0), call.flag(1), call.flag(2), call.flag(3)};
  context.state.sites.colorMask = call.site;
}

void clearDepth(Context& context, const Call& call) {
  context.state.clearDepth = heldToOne(call.real(0));
  context.state.sites.clearDepth = call.site;
}

void polygonOffset(Context& context, const Call& call) {
  context.state.polygonOffset = {call.real(0), call.real(1)};
}

void depthMask(Context& context, const Call& call) { context.state.depth.write = call.flag(0); }
void blendColor(Context& context, const Call& call) { context.state.blend.constant = fourOf(call); }
void clearColor(Context& context, const Call& call) { context.state.clearColor = fourOf(call); }
void clearStencil(Context& context, const Call& call) {
  context.state.clearStencil = call.whole(0);
}

void getExtension(Context& context, const Call& call) {
  context.extensions.insert(context.names[call.whole(0)]);
}

void setUnknownState(Context& context, const Call& /*call*/) {
  context.unknownState = "state that an extension has set";
}

// The page's garbage collector has taken an object. What is bound stays alive, as it does in GL.
void forget(Context& context, const Call& call) {
  const int id = call.whole(0);
  context.buffers.erase(id);
  context.vertexArrays.erase(id);
  context.shaders.erase(id);
  context.programs.erase(id);
  context.textures.erase(id);
  context.samplers.erase(id);
  context.framebuffers.erase(id);
  context.feedbackObjects.erase(id);
}

// Any call that is not in these tables, if GL has refused it. Its argument is its name.
Reason otherCall(Context& context, const Call& call) {
  context.noteRefusal({context.names[call.whole(0)], {}, call.site, call.error}, unexplained);
  return nullptr;
}

constexpr auto stateTable = std::to_array<CallKind>({
    {"enable", enable<true>},
    {"disable", enable<false>},
    {"viewport", setRectangle<true>},
    {"scissor", setRectangle<false>},
    {"cullFace", cullFace},
    {"frontFace", frontFace},
    {"polygonOffset", unlessRefused<polygonOffset>},
    {"depthFunc", depthFunc},
    {"depthMask", unlessRefused<depthMask>},
    {"depthRange", depthRange},
    {"stencilFunc stencilFuncSeparate", stencilFunc},
    {"stencilOp stencilOpSeparate", unlessRefused<stencilOp>},
    {"stencilMask stencilMaskSeparate", unlessRefused<stencilMask>},
    {"blendFunc blendFuncSeparate", blendFunc},
    {"blendEquation blendEquationSeparate", blendEquation},
    {"blendColor", unlessRefused<blendColor>},
    {"colorMask", unlessRefused<colorMask>},
    {"clearColor", unlessRefused<clearColor>},
    {"clearDepth", unlessRefused<clearDepth>},
    {"clearStencil", unlessRefused<clearStencil>},
    {"getExtension", unlessRefused<getExtension>},
    {"enableiOES blendFunciOES blendFuncSeparateiOES colorMaskiOES clipControlEXT polygonModeWEBGL "
     "polygonOffsetClampEXT provokingVertexWEBGL drawingBufferStorage",
     unlessRefused<setUnknownState>},
    {"forget", unlessRefused<forget>},
    {"other", otherCall},
});

}  // namespace

std::span<const CallKind> stateCalls() { return stateTable; }

}  // namespace glassbox::webgl
