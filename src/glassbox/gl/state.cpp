#include "glassbox/gl/state.h"

#include <algorithm>

namespace glassbox::gl {
namespace {

void toggle(GLenum capability, bool was, bool wanted) {
  if (wanted && !was) glEnable(capability);
  if (was && !wanted) glDisable(capability);
}

// GL takes an offset into a buffer as a pointer, a leftover from before there were buffers.
const void* asPointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

State::State() {
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
  glPolygonOffset(1, 1);
  // Views share one drawing buffer, and a clear ignores the viewport.
  glEnable(GL_SCISSOR_TEST);
}

void State::apply(const Pipeline& wanted) {
  toggle(GL_DEPTH_TEST, pipeline_.depthTest, wanted.depthTest);
  toggle(GL_BLEND, pipeline_.blend, wanted.blend);
  toggle(GL_POLYGON_OFFSET_FILL, pipeline_.polygonOffset, wanted.polygonOffset);
  toggle(GL_CULL_FACE, pipeline_.cull != GL_NONE, wanted.cull != GL_NONE);
  if (wanted.cull != pipeline_.cull && wanted.cull != GL_NONE) glCullFace(wanted.cull);
  if (wanted.frontFace != pipeline_.frontFace) glFrontFace(wanted.frontFace);
  if (wanted.depthWrite != pipeline_.depthWrite)
    glDepthMask(wanted.depthWrite ? GL_TRUE : GL_FALSE);
  pipeline_ = wanted;
}

void State::use(const Program& program) {
  if (program.id() != program_) glUseProgram(program.id());
  program_ = program.id();
  fedAttributes_ = 0;
}

void State::feed(GLint location, const Buffer& buffer, int size, int stride, int offset,
                 GLenum type) {
  buffer.bind();
  glVertexAttribPointer(location, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride,
                        asPointer(offset));
  fedAttributes_ |= 1U << static_cast<GLuint>(location);
}

void State::beforeDraw(GLenum mode, int count) {
  for (GLuint location = 0; fedAttributes_ != enabledAttributes_; ++location) {
    const std::uint32_t bit = 1U << location;
    if (((fedAttributes_ ^ enabledAttributes_) & bit) == 0) continue;
    if ((fedAttributes_ & bit) != 0) {
      glEnableVertexAttribArray(location);
    } else {
      glDisableVertexAttribArray(location);
    }
    enabledAttributes_ ^= bit;
  }
  ++counters.drawCalls;
  counters.vertices += count;
  if (mode == GL_TRIANGLES) counters.triangles += count / 3;
  if (mode == GL_TRIANGLE_STRIP || mode == GL_TRIANGLE_FAN)
    counters.triangles += std::max(count - 2, 0);
}

void State::drawArrays(GLenum mode, int first, int count) {
  if (count == 0) return;
  beforeDraw(mode, count);
  glDrawArrays(mode, first, count);
}

void State::drawElements(GLenum mode, int first, int count) {
  if (count == 0) return;
  beforeDraw(mode, count);
  glDrawElements(mode, count, GL_UNSIGNED_INT, asPointer(first * sizeof(GLuint)));
}

}  // namespace glassbox::gl
