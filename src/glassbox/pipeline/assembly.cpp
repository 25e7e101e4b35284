#include "glassbox/pipeline/assembly.h"

#include <algorithm>

namespace glassbox::pipeline {
namespace {

// In primitives.
constexpr std::size_t smallestBatch = 64;
constexpr std::size_t largestBatch = 4096;

}  // namespace

void Assembler::begin(const Draw& draw) {
  draw_ = &draw;
  instance_ = inPiece_ = number_ = 0;
  piece_ = 0;
  batchSize_ = smallestBatch;
  DrawRange range = draw.range;
  // GL refuses the whole call.
  if (draw.indices && range.count > draw.indices->count() - range.first) range.count = 0;
  pieces_.assign(1, range);
  if (!draw.indices || !draw.indices->restarts) return;
  const std::uint32_t restart = draw.indices->restartIndex();
  for (int place = range.first, end = range.first + range.count; place < end; ++place) {
    if (vertexAt(place) != restart) continue;
    pieces_.back().count = place - pieces_.back().first;
    pieces_.push_back({range.mode, place + 1, end - place - 1});
  }
}

bool Assembler::next(Batch& batch) {
  const int last = cornersPerPrimitive(draw_->range.mode) - 1;
  if (piece_ == pieces_.size()) {
    ++instance_;
    piece_ = number_ = 0;
  }
  batch.instance = instance_;
  batch.vertices.clear();
  batch.primitives.clear();
  if (instance_ >= draw_->instances) return false;

  for (; piece_ < pieces_.size(); ++piece_, inPiece_ = 0) {
    const auto [mode, first, count] = pieces_[piece_];
    for (const int end = primitiveCount(mode, count); inPiece_ < end; ++inPiece_) {
      if (batch.primitives.size() == batchSize_) return true;
      const Corners corners = primitiveCorners(mode, count, inPiece_);
      Primitive made{number_++};
      for (int i = 0; i < 3; ++i)
        made.slots[i] =
            slotFor(vertexAt(first + static_cast<int>(corners[std::min(i, last)])), batch);
      batch.primitives.push_back(made);
    }
  }
  return true;
}

void Assembler::fitBatchesTo(int work, const Batch& batch) {
  constexpr std::size_t comfortable = 1'000'000;
  batchSize_ =
      std::clamp(comfortable * batch.primitives.size() / (work + 1), smallestBatch, largestBatch);
}

std::uint32_t Assembler::vertexAt(int place) const {
  return draw_->indices ? (*draw_->indices)[place] : place;
}

int Assembler::slotFor(std::uint32_t vertex, Batch& batch) {
  // An entry from an earlier batch fails this test, so the table is never cleared.
  std::uint16_t& slot = slots_[vertex & (slots_.size() - 1)];
  if (slot >= batch.vertices.size() || batch.vertices[slot] != vertex) {
    slot = static_cast<std::uint16_t>(batch.vertices.size());
    batch.vertices.push_back(vertex);
  }
  return slot;
}

}  // namespace glassbox::pipeline
