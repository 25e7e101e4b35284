#include "glassbox/render/gl_renderer.h"

#include <cassert>

namespace glassbox {

void GlRenderer::draw(const DrawList& list) {
  buffers_.beginList();
  passTargets_.beginList();
  for (const Pass& pass : list.passes) {
    if (!bindTarget(pass.target)) continue;
    beginPass(pass);
    const Draw* previous = nullptr;
    for (const Draw& draw : pass.draws.of(list.draws)) {
      if (draw.range.count == 0 || draw.instances == 0) continue;
      state_.apply(draw.state);
      bindInputs(list, draw, previous);
      drawCall(draw);
      previous = &draw;
    }
  }
}

void GlRenderer::beginPass(const Pass& pass) {
  const Region& viewport = pass.viewport;
  const Region scissor = pass.scissor.value_or(viewport);
  glViewport(viewport.corner.x, viewport.corner.y, viewport.size.x, viewport.size.y);
  glScissor(scissor.corner.x, scissor.corner.y, scissor.size.x, scissor.size.y);

  const std::optional<Color>& color = pass.clear.color;
  const GLbitfield bits = (color ? GL_COLOR_BUFFER_BIT : 0) |
                          (pass.clear.depth ? GL_DEPTH_BUFFER_BIT : 0) |
                          (pass.clear.stencil ? GL_STENCIL_BUFFER_BIT : 0);
  if (bits == 0) return;
  // The last draw may have left a buffer read-only, which would stop the clear too.
  state_.apply({});
  if (color) glClearColor(color->r, color->g, color->b, color->a);
  glClear(bits);
}

// Objects that look alike share most of their inputs, and those are not bound again.
void GlRenderer::bindInputs(const DrawList& list, const Draw& draw, const Draw* previous) {
  const bool isSameProgram = previous != nullptr && previous->program == draw.program;
  if (!isSameProgram) program_ = &programs_.at(draw.program);
  state_.use(*program_);
  if (!isSameProgram || previous->attributes != draw.attributes) bindAttributes(list, draw);
  if (!isSameProgram || previous->textures != draw.textures) bindTextures(list, draw);
  program_->setUniforms(draw.program->uniforms, draw.uniformValues.of(list.uniformValues));
}

void GlRenderer::bindAttributes(const DrawList& list, const Draw& draw) {
  std::uint32_t arrays = 0;
  std::uint32_t perInstance = 0;
  for (const Attribute& attribute : draw.attributes.of(list.attributes)) {
    if (!attribute.enabled) continue;
    state_.point(attribute, buffers_.uploaded(attribute.buffer, GL_ARRAY_BUFFER));
    arrays |= 1U << static_cast<GLuint>(attribute.location);
    if (attribute.divisor > 0) perInstance |= 1U << static_cast<GLuint>(attribute.location);
  }
  state_.enableArrays(arrays);
  state_.setDivisors(perInstance);
}

void GlRenderer::bindTextures(const DrawList& list, const Draw& draw) {
  for (const TextureUnit& unit : draw.textures.of(list.textures)) {
    glActiveTexture(GL_TEXTURE0 + unit.number);
    const auto upload = [&] { return gl::Texture(unit.texture, limits_.webGl2); };
    (unit.texture.id != 0 ? passTargets_.textureFor(unit.texture)
                          : textures_.get(unit.texture.faces[0].bytes, upload))
        .bind(unit.sampler);
  }
}

void GlRenderer::drawCall(const Draw& draw) {
  const auto [mode, first, count] = draw.range;
  if (draw.indices) {
    assert(draw.indices->type == NumberType::UnsignedInt);
    buffers_.bindIndices(draw.indices->buffer);
  }
  const void* offset = gl::asPointer(first * sizeof(GLuint));
  if (draw.instances == 1 && draw.indices) {
    glDrawElements(static_cast<GLenum>(mode), count, GL_UNSIGNED_INT, offset);
  } else if (draw.instances == 1) {
    glDrawArrays(static_cast<GLenum>(mode), first, count);
  } else if (draw.indices) {
    glDrawElementsInstanced(static_cast<GLenum>(mode), count, GL_UNSIGNED_INT, offset,
                            draw.instances);
  } else {
    glDrawArraysInstanced(static_cast<GLenum>(mode), first, count, draw.instances);
  }
}

GlRenderer::GlRenderer(bool webGl2, std::string shaderExtensions)
    : limits_{.webGl2 = webGl2, .shaderExtensions = std::move(shaderExtensions)} {
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits_.textureSize);
  glGetIntegerv(GL_MAX_CUBE_MAP_TEXTURE_SIZE, &limits_.cubeMapSize);
  // Views share one drawing buffer, so every pass is confined to its own part.
  glEnable(GL_SCISSOR_TEST);
}

LinkResult GlRenderer::link(ProgramSource source) {
  LinkResult result;
  const gl::Shader vertex(GL_VERTEX_SHADER, source.vertex);
  const gl::Shader fragment(GL_FRAGMENT_SHADER, source.fragment);
  if (!vertex.compiled()) result.vertexLog = vertex.log();
  if (!fragment.compiled()) result.fragmentLog = fragment.log();
  if (result.vertexLog || result.fragmentLog) return result;

  gl::Program program(vertex, fragment);
  if (!program.linked()) return {.linkLog = program.log()};
  result.program = std::make_shared<Program>(
      Program{std::move(source), program.attributes(), program.uniforms()});
  programs_.get(result.program, [&program] { return std::move(program); });
  return result;
}

void GlRenderer::releaseUnused() {
  buffers_.releaseUnused();
  textures_.releaseUnused();
  programs_.releaseUnused();
}

}  // namespace glassbox
