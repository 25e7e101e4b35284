#include "glassbox/compose/material_textures.h"

#include <bit>

#include <climits>
#include "glassbox/compose/sky.h"

namespace glassbox {
namespace {

std::shared_ptr<const Pictures> picturesNamed(const Material& material, std::string_view sampler) {
  const auto named = material.samplers.find(sampler);
  return named == material.samplers.end() ? nullptr : named->second;
}

std::shared_ptr<const Pictures> makeSky() {
  auto faces = std::make_shared<Pictures>();
  for (int face = 0; face < 6; ++face) faces->push_back(std::make_shared<Image>(makeSkyFace(face)));
  return faces;
}

}  // namespace

glm::ivec2 pictureSize(const Material& material, const Appearance& appearance,
                       std::string_view sampler, bool isCube) {
  const std::shared_ptr<const Pictures> given = picturesNamed(material, sampler);
  if (isCube) return glm::ivec2(given ? given->front()->size.y : skySize);
  return given                ? given->front()->size
         : appearance.texture ? appearance.texture->size
                              : glm::ivec2(1);
}

Texture textureOfPass(const Pane& pass, int number, bool isDepth) {
  // Picking draws into 1 and 2.
  return {.format = isDepth ? TexelFormat::Depth32F : TexelFormat::Rgba8,
          .size = {pass.texels, 1},
          .id = 3 + 2 * number + (isDepth ? 1 : 0)};
}

TextureUnit MaterialTextures::unitFor(const Variable& sampler, int element,
                                      const Material& material, const Appearance& appearance,
                                      const FrameInputs& inputs) {
  std::string name = sampler.name + "[" + std::to_string(element) + "]";
  if (!material.samplers.contains(name) && !material.passTextures.contains(name))
    name = sampler.name;
  const std::shared_ptr<const Pictures> given = picturesNamed(material, name);
  Sampler reading{material.filter,
                  material.filter == Filter::Nearest ? Filter::Nearest : Filter::Linear};
  if (sampler.type.family == GlslType::Family::Sampler2D) {
    const PassTexture* read = material.passReadBy(name);
    // GL refuses a draw that reads its own target, so until a pass is done it reads as white.
    if (read != nullptr && read->pass < inputs.passesDrawn) {
      const Texture texture =
          textureOfPass(inputs.layout->passes[read->pass], read->pass, read->isDepth);
      const bool mayWrap =
          material.wrap && usableSize(texture.size, INT_MAX) == glm::ivec2(texture.size);
      // Depths cannot be filtered, and a pass has no mipmaps.
      const Filter filter = read->isDepth ? Filter::Nearest : reading.magnification;
      return {sampler.unit + element,
              texture,
              {filter, filter, mayWrap ? material.wrap->front() : Wrap::ClampToEdge,
               mayWrap ? material.wrap->back() : Wrap::ClampToEdge}};
    }
    if (material.wrap)
      std::tie(reading.wrapS, reading.wrapT) =
          std::pair(material.wrap->front(), material.wrap->back());
    const auto& picture = given ? given->front() : appearance.texture ? appearance.texture : white_;
    return {sampler.unit + element, flat(picture), reading};
  }
  if (!given && !sky_) sky_ = makeSky();
  reading.wrapS = reading.wrapT = Wrap::ClampToEdge;
  return {sampler.unit + element, cube(given ? given : sky_), reading};
}

glm::ivec2 MaterialTextures::usableSize(glm::ivec2 size, int longestSide) const {
  // WebGL 1 can neither repeat nor mipmap a texture unless its sides are powers of two.
  if (!limits_.webGl2) size = {std::bit_ceil<unsigned>(size.x), std::bit_ceil<unsigned>(size.y)};
  return glm::min(size, longestSide);
}

// Flipped, since a picture has its top row first, and v = 0 should be its bottom.
Texture MaterialTextures::flat(const std::shared_ptr<const Image>& picture) {
  const glm::ivec2 size = usableSize(picture->size, limits_.textureSize);
  const auto resample = [&] { return bufferOf(resampled(*picture, size).pixels); };
  return {.size = {size, 1},
          .faces = {size == picture->size ? bufferWithin<std::uint8_t>(picture, picture->pixels)
                                          : copies_.get(picture, resample)},
          .generatesMipmaps = true,
          .flipped = true};
}

// Not flipped: a cube map's faces have their top row first. One picture serves for all six.
Texture MaterialTextures::cube(const std::shared_ptr<const Pictures>& faces) {
  const glm::ivec2 size = usableSize(glm::ivec2(faces->front()->size.y), limits_.cubeMapSize);
  Texture texture{.kind = Texture::Kind::Cube, .size = {size, 1}, .generatesMipmaps = true};
  for (std::size_t face = 0; face < texture.faces.size(); ++face) {
    const std::size_t given = face % faces->size();
    const Image& picture = *(*faces)[given];
    if (picture.size == size) {
      texture.faces[face] = bufferWithin<std::uint8_t>(faces, picture.pixels);
      continue;
    }
    Buffer& copy = faceCopies_.get(faces, [] { return std::array<Buffer, 6>(); })[given];
    if (!copy.bytes) copy = bufferOf(resampled(picture, size).pixels);
    texture.faces[face] = copy;
  }
  return texture;
}

}  // namespace glassbox
