#include "glassbox/render/textures.h"

#include <array>

#include "glassbox/compose/sky.h"

namespace glassbox {
namespace {

// In the order of Filter.
constexpr std::array<GLint, 4> glFilters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST,
                                         GL_LINEAR_MIPMAP_LINEAR};

std::shared_ptr<const Pictures> makeSky() {
  auto faces = std::make_shared<Pictures>();
  for (int face = 0; face < 6; ++face) faces->push_back(std::make_shared<Image>(makeSkyFace(face)));
  return faces;
}

}  // namespace

void Textures::bind(const Variable& sampler, const Material& material) {
  // An upload binds too, so it must not happen on a unit that another sampler is using.
  glActiveTexture(GL_TEXTURE0 + sampler.unit);
  const gl::Texture& texture = textureFor(sampler, material);
  for (int element = 0; element < sampler.count; ++element) {
    texture.bind(sampler.unit + element, glFilters.at(static_cast<std::size_t>(material.filter)),
                 material.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
  }
}

const gl::Texture& Textures::textureFor(const Variable& sampler, const Material& material) {
  const auto named = material.samplers.find(sampler.name);
  const std::shared_ptr<const Pictures> given =
      named == material.samplers.end() ? nullptr : named->second;
  if (sampler.type.family == GlslType::Family::SamplerCube) {
    if (!given && !sky_) sky_ = makeSky();
    const std::shared_ptr<const Pictures>& faces = given ? given : sky_;
    return cubes_.get(faces, [&] { return upload(*faces); });
  }
  const std::shared_ptr<const Image>& picture = given              ? given->front()
                                                : material.texture ? material.texture
                                                                   : white_;
  return flat_.get(picture, [&] { return upload(*picture); });
}

glm::ivec2 Textures::usableSize(glm::ivec2 size, GLenum limit) const {
  GLint longestSide = 0;
  glGetIntegerv(limit, &longestSide);
  // WebGL 1 can neither repeat nor mipmap a texture unless its sides are powers of two.
  if (!webGl2_) size = glm::exp2(glm::ceil(glm::log2(glm::dvec2(size))));
  return glm::min(size, longestSide);
}

gl::Texture Textures::upload(const Image& picture) const {
  Image texels = resampled(picture, usableSize(picture.size, GL_MAX_TEXTURE_SIZE));
  // v = 0 is the first row, and should be the bottom of the picture.
  flipRows(texels);
  return {texels.size, std::array<const std::uint8_t*, 1>{texels.pixels.data()}};
}

// Not flipped: a cube map's faces have their top row first. One picture serves for all six.
gl::Texture Textures::upload(const Pictures& faces) const {
  const glm::ivec2 size =
      usableSize(glm::ivec2(faces.front()->size.y), GL_MAX_CUBE_MAP_TEXTURE_SIZE);
  std::vector<Image> squares;
  for (const auto& face : faces) squares.push_back(resampled(*face, size));
  std::array<const std::uint8_t*, 6> pixels{};
  for (std::size_t i = 0; i < pixels.size(); ++i)
    pixels[i] = squares[i % squares.size()].pixels.data();
  return {size, pixels};
}

void Textures::releaseUnused() {
  flat_.releaseUnused();
  cubes_.releaseUnused();
}

}  // namespace glassbox
