#pragma once

#include <vector>

#include "glassbox/draw/draw_list.h"
#include "glassbox/geometry/primitives.h"

// Stage 3, primitive assembly: from a list of vertices to points, lines or triangles.
// geometry/primitives.h has the rule for each of the seven modes.
namespace glassbox::pipeline {

struct Primitive {
  // Among those of its draw and instance, from 0.
  int number = 0;
  // Places in `Batch::vertices`. A line repeats its last, and a point its only one.
  std::array<int, 3> slots{};
};

// Some primitives, and the vertices that they need. One that they share is listed, and so shaded,
// only once: this is a GPU's post-transform cache.
struct Batch {
  int instance = 0;
  std::vector<std::uint32_t> vertices;
  std::vector<Primitive> primitives;

  Corners verticesOf(const Primitive& primitive) const {
    return {vertices[primitive.slots[0]], vertices[primitive.slots[1]],
            vertices[primitive.slots[2]]};
  }
};

// Deals out a draw in batches, so that a draw of any size needs little memory.
class Assembler {
 public:
  void begin(const Draw& draw);
  // False when there are no more.
  bool next(Batch& batch);
  // Given what a batch's vertices cost, makes the later ones small enough not to hold up the page.
  void fitBatchesTo(int work, const Batch& batch);

 private:
  std::uint32_t vertexAt(int place) const;
  int slotFor(std::uint32_t vertex, Batch& batch);

  const Draw* draw_ = nullptr;
  // The whole range; or its pieces, where an index restarts the strip or the fan.
  std::vector<DrawRange> pieces_;
  int instance_ = 0;
  std::size_t piece_ = 0;
  int inPiece_ = 0;
  int number_ = 0;
  std::size_t batchSize_ = 0;
  // By the low bits of a vertex's number: the slot that it may have.
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(1U << 14U);
};

}  // namespace glassbox::pipeline
