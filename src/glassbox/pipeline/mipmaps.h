#pragma once

#include <array>
#include <memory>

#include "glassbox/pipeline/surface.h"

namespace glassbox::pipeline {

// All the images of one texture. Copies share those that they have in common.
class Mipmaps {
 public:
  explicit Mipmaps(const Texture& texture);

  Texture::Kind kind() const { return kind_; }
  // Of level 0.
  glm::ivec3 size() const { return size_; }
  int fullLevels() const { return levelsDownToOne(size_, kind_); }
  int levels() const { return generates_ ? fullLevels() : given_; }

  // A level that is made by averaging is made when it is first asked for.
  const Surface& level(int face, int number) const;
  // After something has been drawn into it.
  void replace(int face, int number, Surface surface);

 private:
  Texture::Kind kind_;
  glm::ivec3 size_;
  int given_;
  bool generates_;
  mutable std::array<std::vector<std::shared_ptr<const Surface>>, 6> faces_;
};

}  // namespace glassbox::pipeline
