#pragma once

#include <algorithm>

#include "glassbox/draw/buffer.h"

namespace glassbox {

// Holds the vertices that are made afresh in each frame. Its memory is used again as soon as no
// draw list refers to it, so it stops growing after the first few frames.
class StreamBuffers {
 public:
  // Gives `buffer` room for so many, and returns where they are to be written.
  template <typename Vertex>
  Vertex* allocate(std::size_t count, Buffer& buffer) {
    auto unused = std::find_if(pool_.begin(), pool_.end(),
                               [](const auto& each) { return each.use_count() == 1; });
    if (unused == pool_.end()) unused = pool_.insert(unused, std::make_shared<Bytes>());
    Bytes& bytes = **unused;
    bytes.resize(std::max(bytes.size(), count * sizeof(Vertex)));
    buffer = {{*unused, bytes.data()}, count * sizeof(Vertex), true};
    return reinterpret_cast<Vertex*>(bytes.data());
  }

  template <typename Vertex>
  Buffer copyOf(std::span<const Vertex> vertices) {
    Buffer buffer;
    std::copy(vertices.begin(), vertices.end(), allocate<Vertex>(vertices.size(), buffer));
    return buffer;
  }

 private:
  using Bytes = std::vector<std::byte>;

  std::vector<std::shared_ptr<Bytes>> pool_;
};

}  // namespace glassbox
