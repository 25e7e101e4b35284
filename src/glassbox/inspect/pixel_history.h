#pragma once

#include <span>

#include "glassbox/inspect/frame.h"

// What happened at a pixel.
namespace glassbox::inspect {

// Runs the frame for some pixels, and keeps every fragment of theirs.
class History final : public pipeline::Observer {
 public:
  History(Frame& frame, pipeline::PixelSet pixels, bool withOverlays);

  bool advance(std::int64_t& work);

  // The rest need `advance` to have returned true.

  // In drawing order, and without those of overlays.
  std::span<const Fragment> at(glm::ivec2 pixel) const;
  bool hasOverlayAt(glm::ivec2 pixel) const;
  // Those that had to be given up.
  const std::vector<int>& stoppedDraws() const { return pipeline_.stoppedDraws; }

  pipeline::Interest interestIn(int draw) const override;
  void see(const Fragment& fragment) override;

 private:
  Frame& frame_;
  bool withOverlays_;
  pipeline::Pipeline pipeline_;
  std::vector<Fragment> fragments_;
  std::vector<glm::ivec2> overlaid_;
};

// What has become of a fragment by the end of the frame. `Overdrawn` and `Blended` passed every
// test, and then had a later fragment drawn over them.
enum class Outcome { Shown, Culled, Discarded, Stencil, Depth, Overdrawn, Blended };

// One for each of a pixel's fragments. At most one is `Shown`.
std::vector<Outcome> outcomesOf(const Frame& frame, std::span<const Fragment> fragments);

// The last that passed every test, or null.
const Fragment* shownAmong(std::span<const Fragment> fragments);

// Puts a pixel's fragments through the tests and blending again, in full precision, as if one
// object had not been drawn.
Color colorFrom(const Frame& frame, glm::ivec2 pixel, std::span<const Fragment> fragments,
                int without = noObject);

// A line is one pixel wide, which nobody could hit. So this is the nearest pixel within `reach`
// that shows one, or else `pixel` itself.
glm::ivec2 snappedToLine(const Frame& frame, const History& history, glm::ivec2 pixel, int reach);

}  // namespace glassbox::inspect
