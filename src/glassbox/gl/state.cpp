#include "glassbox/gl/state.h"

#include <utility>

namespace glassbox::gl {
namespace {

// Sets `known`, and says whether it was different.
template <typename Value>
bool update(Value& known, Value wanted) {
  return std::exchange(known, wanted) != wanted;
}

void setEnabled(GLenum capability, bool& known, bool wanted) {
  if (update(known, wanted)) (wanted ? glEnable : glDisable)(capability);
}

}  // namespace

void StateCache::apply(const RenderState& wanted) {
  const auto& [cull, frontFace] = wanted.culling;
  bool culls = culling_.cull != Cull::None;
  setEnabled(GL_CULL_FACE, culls, cull != Cull::None);
  if (update(culling_.cull, cull) && culls)
    glCullFace(cull == Cull::Back ? GL_BACK : cull == Cull::Front ? GL_FRONT : GL_FRONT_AND_BACK);
  if (update(culling_.frontFace, frontFace))
    glFrontFace(frontFace == FrontFace::Anticlockwise ? GL_CCW : GL_CW);

  setEnabled(GL_POLYGON_OFFSET_FILL, polygonOffset_, wanted.polygonOffset.has_value());
  if (polygonOffset_ && update(offset_, *wanted.polygonOffset))
    glPolygonOffset(offset_.slope, offset_.units);

  setEnabled(GL_STENCIL_TEST, stencilTest_, wanted.stencil.has_value());
  if (stencilTest_) {
    const StencilFace& face = wanted.stencil->front;
    glStencilFunc(static_cast<GLenum>(face.passes), wanted.stencil->reference,
                  wanted.stencil->readMask);
    glStencilOp(GL_KEEP, GL_KEEP, static_cast<GLenum>(face.onPass));
  }

  setEnabled(GL_DEPTH_TEST, depthTest_, wanted.depth.has_value());
  if (depthTest_ && update(depth_.passes, wanted.depth->passes))
    glDepthFunc(static_cast<GLenum>(depth_.passes));
  // With the test off, the mask still applies to clearing.
  if (update(depth_.write, !depthTest_ || wanted.depth->write))
    glDepthMask(depth_.write ? GL_TRUE : GL_FALSE);

  setEnabled(GL_BLEND, blend_, wanted.blend.has_value());
  if (blend_ && update(blendFunction_, wanted.blend->color)) {
    glBlendFunc(static_cast<GLenum>(blendFunction_.source),
                static_cast<GLenum>(blendFunction_.destination));
  }
  if (update(colorMask_, wanted.colorMask))
    glColorMask(colorMask_.r, colorMask_.g, colorMask_.b, colorMask_.a);
}

void StateCache::use(const Program& program) {
  if (update(program_, program.id())) glUseProgram(program_);
}

void StateCache::point(const Attribute& it, GLuint buffer) {
  if (!update(pointers_.at(it.location),
              Pointer(buffer, it.size, it.type, it.normalized, it.stride, it.offset)))
    return;
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glVertexAttribPointer(it.location, it.size, static_cast<GLenum>(it.type),
                        it.normalized ? GL_TRUE : GL_FALSE, it.stride, asPointer(it.offset));
}

void StateCache::setDivisors(std::uint32_t wanted) {
  for (GLuint location = 0; divisors_ != wanted; ++location) {
    const std::uint32_t bit = 1U << location;
    if (((divisors_ ^ wanted) & bit) == 0) continue;
    glVertexAttribDivisor(location, (wanted & bit) != 0 ? 1 : 0);
    divisors_ ^= bit;
  }
}

void StateCache::enableArrays(std::uint32_t wanted) {
  for (GLuint location = 0; enabledArrays_ != wanted; ++location) {
    const std::uint32_t bit = 1U << location;
    if (((enabledArrays_ ^ wanted) & bit) == 0) continue;
    ((wanted & bit) != 0 ? glEnableVertexAttribArray : glDisableVertexAttribArray)(location);
    enabledArrays_ ^= bit;
  }
}

}  // namespace glassbox::gl
