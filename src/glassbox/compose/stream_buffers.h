#pragma once

#include <algorithm>

#include "glassbox/draw/buffer.h"

namespace glassbox {

// Holds the vertices that are made afresh in each frame. Its memory is used again as soon as no
// draw list refers to it, so it stops growing after the first few frames.
class StreamBuffers {
 public:
  template <typename Vertex>
  Buffer copyOf(std::span<const Vertex> vertices) {
    auto unused = std::find_if(pool_.begin(), pool_.end(),
                               [](const auto& each) { return each.use_count() == 1; });
    if (unused == pool_.end()) unused = pool_.insert(unused, std::make_shared<Bytes>());
    const std::span<const std::byte> bytes = std::as_bytes(vertices);
    (*unused)->assign(bytes.data(), bytes.data() + bytes.size());
    return {{*unused, (*unused)->data()}, bytes.size(), true};
  }

 private:
  using Bytes = std::vector<std::byte>;

  std::vector<std::shared_ptr<Bytes>> pool_;
};

}  // namespace glassbox
