#include "glassbox/pipeline/mipmaps.h"

#include <algorithm>

namespace glassbox::pipeline {

Mipmaps::Mipmaps(const Texture& texture)
    : kind_(texture.kind),
      size_(glm::max(texture.size, 1)),
      given_(std::clamp(texture.levels, 1, fullLevels())),
      generates_(texture.generatesMipmaps) {
  for (int face = 0; face < (kind_ == Texture::Kind::Cube ? 6 : 1); ++face) {
    const Buffer& bytes = texture.faces.at(face);
    glm::ivec3 size = size_;
    std::size_t offset = 0;
    for (int number = 0; number < given_; ++number) {
      const std::size_t end = offset + Surface::bytesFor(texture.format, size);
      faces_.at(face).push_back(
          end <= bytes.size
              ? std::make_shared<Surface>(texture.format, size, bytes, offset, texture.flipped)
              : std::make_shared<Surface>(texture.format, size));
      offset = end;
      size = glm::max(size / glm::ivec3(2, 2, kind_ == Texture::Kind::Volume ? 2 : 1), 1);
    }
  }
}

const Surface& Mipmaps::level(int face, int number) const {
  std::vector<std::shared_ptr<const Surface>>& made = faces_[face];
  while (std::ssize(made) <= number)
    made.push_back(std::make_shared<Surface>(made.back()->halved(kind_ == Texture::Kind::Volume)));
  return *made[number];
}

void Mipmaps::replace(int face, int number, Surface surface) {
  level(face, number);
  faces_.at(face).at(number) = std::make_shared<Surface>(std::move(surface));
  faces_.at(face).resize(std::max(given_, number + 1));
}

}  // namespace glassbox::pipeline
