#include "glassbox/render/gl_instruments.h"

#include <GLES3/gl3.h>

#include <array>
#include <glm/gtc/type_ptr.hpp>

#include "glassbox/compose/companion_shader.h"

// WebGL 2 has this in place of GLES 3's mapped buffers.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);

namespace glassbox {

const GlInstruments::TappedProgram& GlInstruments::program(const Object& object) {
  return programs_.get(object.material.shaders, [&] {
    TappedProgram result;
    // Macros can make a variable other than it looks, so there is a second try with none.
    for (const bool variables : {true, false}) {
      PreparedPair shaders = prepareShaders(completed(*object.material.shaders), webGl2_);
      result.interface.taps = addTaps(shaders, variables && webGl2_);
      result.linked = linkProgram(shaders, webGl2_ ? "glassboxOut" : nullptr);
      if (result.linked.inputs.linked()) break;
    }
    result.interface.attributes = result.linked.inputs.attributes;
    return result;
  });
}

const TappedInterface* GlInstruments::tapped(const Object& object) {
  if (!object.mesh || !objects_.program(object.material.shaders).inputs.linked()) return nullptr;
  const TappedProgram& found = program(object);
  return found.linked.inputs.linked() ? &found.interface : nullptr;
}

gl::Target& GlInstruments::floats() { return floats_ ? *floats_ : floats_.emplace(GL_FLOAT); }

bool GlInstruments::readsFloats() {
  const bool can = webGl2_ && floats().bind({1, 1});
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return can;
}

std::vector<std::uint32_t> GlInstruments::paint(const Subject& subject, Region region,
                                                std::span<const Trial> trials, Color background) {
  std::vector<std::uint32_t> pixels(region.area());
  if (!bytes_.bind(subject.frame.canvas.pixels)) return pixels;
  clear(subject, region, background, false);
  draw(subject, trials, true);
  bytes_.finish(region.corner, region.size, pixels.data());
  return pixels;
}

std::vector<glm::vec4> GlInstruments::measure(const Subject& subject, Region region,
                                              std::span<const Trial> trials, bool keepDepth) {
  std::vector<glm::vec4> values(region.area(), glm::vec4(unmarked));
  if (!floats().bind(subject.frame.canvas.pixels)) return values;
  clear(subject, region, Color(unmarked), keepDepth);
  draw(subject, trials, false);
  floats().finish(region.corner, region.size, values.data());
  return values;
}

std::vector<glm::vec4> GlInstruments::shadeVertices(const Subject& subject,
                                                    const Placement& placement, int tap, int first,
                                                    int count) {
  std::vector<glm::vec4> values(count, glm::vec4(0));
  if (count == 0) return values;
  const auto bytes = static_cast<GLsizeiptr>(count * sizeof(glm::vec4));
  // Nothing is drawn, but a draw call on the screen would still make the browser replace it.
  bytes_.bind({1, 1});
  bind(subject, {&placement, tap});
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, feedback_.id());
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_COPY);
  glEnable(GL_RASTERIZER_DISCARD);
  // As points, each vertex comes out once and in order, whatever the mesh makes of them.
  glBeginTransformFeedback(GL_POINTS);
  state_.drawArrays(GL_POINTS, first, count);
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, values.data());
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return values;
}

void GlInstruments::clear(const Subject& subject, Region region, Color color, bool keepDepth) {
  const Region viewport = subject.region();
  glViewport(viewport.corner.x, viewport.corner.y, viewport.size.x, viewport.size.y);
  glScissor(region.corner.x, region.corner.y, region.size.x, region.size.y);
  state_.apply({});
  glClearColor(color.r, color.g, color.b, color.a);
  glClear(GL_COLOR_BUFFER_BIT | (keepDepth ? 0 : GL_DEPTH_BUFFER_BIT));
}

void GlInstruments::bind(const Subject& subject, const Trial& trial) {
  const LinkedProgram& linked = program(*trial.placement->object).linked;
  objects_.bind(linked, *trial.placement, subject.viewport, subject.frame);
  glUniform1iv(linked.program.uniform("glassboxTap"), 1, &trial.writes);
  glUniform4fv(linked.program.uniform("glassboxTag"), 1, glm::value_ptr(trial.tag));
}

void GlInstruments::draw(const Subject& subject, std::span<const Trial> trials, bool mayBlend) {
  for (const Trial& trial : trials) {
    const Object& object = *trial.placement->object;
    gl::Pipeline pipeline = pipelineOf(object);
    pipeline.blend &= mayBlend && trial.writes == writeColor;
    pipeline.depthTest &= trial.depthTest;
    if (!trial.cull) pipeline.cull = GL_NONE;
    state_.apply(pipeline);
    bind(subject, trial);
    if (trial.only == nullptr) {
      meshes_.draw(object.mesh, object.upTo);
      continue;
    }
    constexpr std::array<GLenum, 3> modes{GL_POINTS, GL_LINES, GL_TRIANGLES};
    const int corners = cornersPerPrimitive(object.mesh->mode);
    onePrimitive_.upload<std::uint32_t>(*trial.only, GL_STREAM_DRAW);
    state_.drawElements(modes[corners - 1], 0, corners);
  }
}

}  // namespace glassbox
