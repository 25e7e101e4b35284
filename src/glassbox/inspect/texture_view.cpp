#include "glassbox/inspect/texture_view.h"

#include <algorithm>

namespace glassbox::inspect {

Thumbnail thumbnailOf(const pipeline::TextureUnits& textures, const glsl::TextureLookup& lookup) {
  constexpr int longestSide = 256;
  pipeline::SampleReport report;
  textures.read(lookup, &report);
  if (report.texture == nullptr) return {};
  const pipeline::Mipmaps& texture = *report.texture;
  int level = 0;
  while (level + 1 < texture.levels() &&
         (std::max(texture.size().x, texture.size().y) >> level) > longestSide)
    ++level;
  const pipeline::Surface& surface = texture.level(report.face, level);
  const glm::ivec3 whole = surface.size();
  const int skip = 1 + (std::max(whole.x, whole.y) - 1) / longestSide;
  const glm::ivec2 size = glm::max(glm::ivec2(whole) / skip, 1);
  const int layer = report.texels.empty()
                        ? 0
                        : report.texels[0].place.z * whole.z /
                              texture.level(report.face, report.texels[0].level).size().z;

  Thumbnail thumbnail{size.x, {}};
  Region{{0, 0}, size}.forEachPixel([&](glm::ivec2 at) {
    if (texture.kind() != Texture::Kind::Cube) at.y = size.y - 1 - at.y;
    const glm::u8vec4 color = pipeline::bytesOf(surface.at({at * skip, layer}));
    for (int i = 0; i < 4; ++i) thumbnail.image.push_back(color[i]);
  });
  return thumbnail;
}

}  // namespace glassbox::inspect
