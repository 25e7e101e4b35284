#include "glassbox/pipeline/bound_draw.h"

namespace glassbox::pipeline {

const Result<std::shared_ptr<LinkedProgram>>& Caches::linked(
    const std::shared_ptr<const Program>& program) {
  return programs_.get(program, [&program] { return LinkedProgram::link(*program); });
}

std::shared_ptr<const Mipmaps> Caches::mipmapsOf(const Texture& texture) {
  // A picture may be the first face of several cube maps, so those are not kept.
  if (!texture.faces[0].bytes || texture.kind != Texture::Kind::Flat)
    return std::make_shared<Mipmaps>(texture);
  return textures_.get(texture.faces[0].bytes, [&texture] {
    // It must not keep its own key alive. Whoever samples it holds the draw list, which does.
    Texture borrowed = texture;
    borrowed.faces[0].bytes = {std::shared_ptr<void>(), texture.faces[0].bytes.get()};
    return std::make_shared<Mipmaps>(borrowed);
  });
}

void Caches::releaseUnused() {
  programs_.releaseUnused();
  textures_.releaseUnused();
}

bool BoundDraw::bind(const DrawList& from, const Pass& pass, int index, Caches& caches,
                     const RenderTargets& targets) {
  list = &from;
  draw = &from.draws[index];
  viewport = pass.viewport;
  if (!draw->program) return false;
  const Result<std::shared_ptr<LinkedProgram>>& linked = caches.linked(draw->program);
  if (!linked) return false;
  program = *linked;
  textures.units.clear();
  for (const TextureUnit& unit : draw->textures.of(from.textures)) {
    const std::shared_ptr<const Mipmaps> drawn = targets.find(unit.texture);
    textures.units.push_back(
        {unit.number, drawn ? drawn : caches.mipmapsOf(unit.texture), unit.sampler});
  }
  setUniforms();
  return true;
}

void BoundDraw::setUniforms() const {
  program->setUniforms(draw->uniformValues.of(list->uniformValues), draw->state.depthRange);
}

}  // namespace glassbox::pipeline
