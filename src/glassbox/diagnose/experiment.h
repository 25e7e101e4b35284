#pragma once

#include "glassbox/capture/suspect.h"
#include "glassbox/inspect/evidence.h"
#include "glassbox/inspect/pixel_history.h"

// Whether something that looks wrong does any harm is found by experiment: the draw is made alone,
// once as it is and once with that thing mended.
namespace glassbox::diagnose {

// What a draw gives when nothing else is in its way.
struct Footprint {
  // False if a shader did not end.
  bool isKnown = true;
  int pixels = 0;
  // Of some of those pixels.
  std::vector<Color> colors{};
  // It blends, or the page shows through the canvas.
  bool alphaCounts = false;
  // For one that gives no colour.
  inspect::Cause cause = inspect::Cause::Degenerate;
  // All of its vertices are in one place.
  bool isCollapsed = false;

  bool differsFrom(const Footprint& other) const;
  // It is lost as a zero loses things; or else is black, clear or NaN all over.
  bool isSpoilt() const;
  bool improvesOn(const Footprint& spoilt) const;
};

class Experiment {
 public:
  // `targets` is what the passes before the draw's have left.
  Experiment(const inspect::Frame& frame, int draw, std::span<const capture::Mend> mends,
             const pipeline::RenderTargets& targets);

  bool advance(std::int64_t& work);

  Footprint result;

 private:
  void beginSecondRun();

  inspect::Frame alone_;
  std::optional<inspect::Survey> survey_;
  std::optional<inspect::EvidenceSearch> evidence_;
  std::vector<glm::ivec2> samples_;
  std::optional<inspect::History> history_;
};

}  // namespace glassbox::diagnose
