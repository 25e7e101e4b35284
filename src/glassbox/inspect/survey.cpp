#include "glassbox/inspect/survey.h"

#include <utility>

namespace glassbox::inspect {

Survey::Survey(Frame& frame)
    : frame_(frame),
      width_(frame.list.canvas.size.x),
      pipeline_(frame.list, frame.caches, pipeline::PixelSet(frame.list.canvas.region()), this,
                frame.targetsBefore),
      cells_(pipeline_.canvas.region.area()),
      tallies_(frame.objects().size()) {
  for (int draw = 0; draw < std::ssize(frame.list.draws); ++draw) {
    const RenderState& state = frame.list.draws[draw].state;
    if (frame.objectOf(draw) != noObject && (state.blend || !glm::all(state.colorMask)))
      tallies_[frame.objectOf(draw)].letsThrough = true;
  }
}

bool Survey::advance(std::int64_t& work) {
  if (!pipeline_.advance(work)) return false;
  frame_.targetsBefore = pipeline_.targetsBefore;
  return true;
}

bool Survey::mayShowAt(int object, glm::ivec2 pixel) const {
  const Cell& cell = cellAt(pixel);
  return tallies_[object].letsThrough ? cell.opaque < object && object <= cell.top
                                      : cell.opaque == object;
}

pipeline::Interest Survey::interestIn(int draw) const {
  const bool counts = frame_.objectOf(draw) != noObject && !frame_.passOf(draw).isOverlay;
  return counts ? pipeline::Interest::Coverage : pipeline::Interest::None;
}

void Survey::see(const Fragment& fragment) {
  const int object = frame_.objectOf(fragment.draw);
  Tally& tally = tallies_[object];
  Cell& cell = cells_[fragment.pixel.y * width_ + fragment.pixel.x];
  ++cell.fragments;
  if (std::exchange(cell.latest, object) != object && tally.pixels++ == 0)
    tally.anyPixel = fragment.pixel;
  if (fragment.fate == pipeline::Fate::Discarded) return;
  if (!tally.kept) tally.kept = fragment;
  if (fragment.fate != pipeline::Fate::Written) return;
  tally.low = glm::min(tally.low, fragment.pixel);
  tally.high = glm::max(tally.high, fragment.pixel);
  cell.top = object;
  if (!tally.letsThrough) cell.opaque = object;
}

}  // namespace glassbox::inspect
