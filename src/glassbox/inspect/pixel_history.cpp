#include "glassbox/inspect/pixel_history.h"

#include <algorithm>

#include "glassbox/pipeline/blending.h"

namespace glassbox::inspect {
namespace {

using pipeline::Fate;

bool comesBefore(const Fragment& a, const Fragment& b) {
  return std::pair(a.pixel.y, a.pixel.x) < std::pair(b.pixel.y, b.pixel.x);
}

}  // namespace

History::History(Frame& frame, pipeline::PixelSet pixels, bool withOverlays)
    : frame_(frame),
      withOverlays_(withOverlays),
      pipeline_(frame.list, frame.caches, std::move(pixels), this, frame.targetsBefore) {}

bool History::advance(std::int64_t& work) {
  if (!pipeline_.advance(work)) return false;
  frame_.targetsBefore = pipeline_.targetsBefore;
  std::stable_sort(fragments_.begin(), fragments_.end(), comesBefore);
  return true;
}

std::span<const Fragment> History::at(glm::ivec2 pixel) const {
  const auto [first, last] =
      std::equal_range(fragments_.begin(), fragments_.end(), Fragment{pixel}, comesBefore);
  return std::span(fragments_).subspan(first - fragments_.begin(), last - first);
}

bool History::hasOverlayAt(glm::ivec2 pixel) const {
  return std::find(overlaid_.begin(), overlaid_.end(), pixel) != overlaid_.end();
}

pipeline::Interest History::interestIn(int draw) const {
  if (frame_.objectOf(draw) != noObject) return pipeline::Interest::Everything;
  return withOverlays_ ? pipeline::Interest::Coverage : pipeline::Interest::None;
}

void History::see(const Fragment& fragment) {
  if (frame_.objectOf(fragment.draw) != noObject) {
    fragments_.push_back(fragment);
  } else if (fragment.fate == Fate::Written) {
    overlaid_.push_back(fragment.pixel);
  }
}

std::vector<Outcome> outcomesOf(const Frame& frame, std::span<const Fragment> fragments) {
  std::vector<Outcome> outcomes(fragments.size());
  // Going backwards: whether anything was written later, and the first such that hides all under
  // it.
  bool isCovered = false;
  const RenderState* hider = nullptr;
  for (std::size_t i = fragments.size(); i-- > 0;) {
    const Fate fate = fragments[i].fate;
    const RenderState& state = frame.list.draws[fragments[i].draw].state;
    if (fate != Fate::Written) {
      outcomes[i] = fate == Fate::Culled          ? Outcome::Culled
                    : fate == Fate::Discarded     ? Outcome::Discarded
                    : fate == Fate::FailedStencil ? Outcome::Stencil
                                                  : Outcome::Depth;
      continue;
    }
    outcomes[i] = !isCovered                    ? Outcome::Shown
                  : hider == nullptr            ? Outcome::Blended
                  : hider->depth && state.depth ? Outcome::Depth
                                                : Outcome::Overdrawn;
    isCovered = true;
    if (!state.blend) hider = &state;
  }
  return outcomes;
}

const Fragment* shownAmong(std::span<const Fragment> fragments) {
  const auto last = std::find_if(fragments.rbegin(), fragments.rend(),
                                 [](const Fragment& each) { return each.fate == Fate::Written; });
  return last == fragments.rend() ? nullptr : &*last;
}

Color colorFrom(const Frame& frame, glm::ivec2 pixel, std::span<const Fragment> fragments,
                int without) {
  const DrawingBuffer& canvas = frame.list.canvas;
  Color color(0);
  float depth = 1;
  std::uint8_t stencil = 0;
  auto next = fragments.begin();
  for (const Pass& pass : frame.list.passes) {
    if (!pass.target.isCanvas() || (pass.scissor && !pass.scissor->contains(pixel))) continue;
    color = glm::mix(color, pipeline::saturated(pass.clear.color.value_or(color)),
                     pass.clear.colorMask);
    depth = pass.clear.depth.value_or(depth);
    stencil = pass.clear.stencil.value_or(stencil);
    for (; next != fragments.end() && &frame.passOf(next->draw) == &pass; ++next) {
      if (next->fate <= Fate::Discarded || frame.objectOf(next->draw) == without) continue;
      const RenderState& state = frame.list.draws[next->draw].state;
      if (!canvas.hasAlpha) color.a = 1;
      if (pipeline::testFragment(state, next->depth, next->isFront,
                                 canvas.hasDepth ? &depth : nullptr,
                                 canvas.hasStencil ? &stencil : nullptr) == Fate::Written)
        color = pipeline::blendInto(color, next->color, state);
    }
  }
  return color;
}

glm::ivec2 snappedToLine(const Frame& frame, const History& history, glm::ivec2 pixel, int reach) {
  glm::ivec2 best = pixel;
  int least = INT32_MAX;
  Region{pixel - reach, glm::ivec2(2 * reach + 1)}.forEachPixel([&](glm::ivec2 each) {
    const Fragment* shown = shownAmong(history.at(each));
    const glm::ivec2 gap = each - pixel;
    const int distance = gap.x * gap.x + gap.y * gap.y;
    if (shown == nullptr || cornersPerPrimitive(frame.list.draws[shown->draw].range.mode) != 2 ||
        distance >= least)
      return;
    best = each;
    least = distance;
  });
  return best;
}

}  // namespace glassbox::inspect
