#include "glassbox/inspect/texture_view.h"

#include <algorithm>

namespace glassbox::inspect {

Thumbnail thumbnailOf(const pipeline::Mipmaps& texture, int face, int layer) {
  constexpr int longestSide = 256;
  int level = 0;
  while (level + 1 < texture.levels() &&
         (std::max(texture.size().x, texture.size().y) >> level) > longestSide)
    ++level;
  const pipeline::Surface& surface = texture.level(face, level);
  const glm::ivec3 whole = surface.size();
  const int skip = 1 + (std::max(whole.x, whole.y) - 1) / longestSide;
  const glm::ivec2 size = glm::max(glm::ivec2(whole) / skip, 1);
  const Region all{{0, 0}, size};
  const auto texelAt = [&](glm::ivec2 at) {
    return surface.at({at * skip, layer * whole.z / texture.size().z});
  };
  // Most depths are very near 1, so they are stretched from black to white.
  const bool isDepth = surface.format() == TexelFormat::Depth32F;
  float nearest = 0.999999F;
  if (isDepth) all.forEachPixel([&](glm::ivec2 at) { nearest = std::min(nearest, texelAt(at).r); });

  Thumbnail thumbnail{size.x, {}};
  all.forEachPixel([&](glm::ivec2 at) {
    if (texture.kind() != Texture::Kind::Cube) at.y = size.y - 1 - at.y;
    const Color texel = surface.asStored(texelAt(at));
    const glm::u8vec4 color = pipeline::bytesOf(
        isDepth ? Color(glm::vec3((texel.r - nearest) / (1 - nearest)), 1) : texel);
    for (int i = 0; i < 4; ++i) thumbnail.image.push_back(color[i]);
  });
  return thumbnail;
}

Thumbnail thumbnailOf(const pipeline::TextureUnits& textures, const glsl::TextureLookup& lookup) {
  pipeline::SampleReport report;
  textures.read(lookup, &report);
  if (report.texture == nullptr) return {};
  const pipeline::Mipmaps& texture = *report.texture;
  const int layer = report.texels.empty()
                        ? 0
                        : report.texels[0].place.z * texture.size().z /
                              texture.level(report.face, report.texels[0].level).size().z;
  return thumbnailOf(texture, report.face, layer);
}

}  // namespace glassbox::inspect
