#pragma once

#include "glassbox/inspect/frame.h"

namespace glassbox::inspect {

// Runs the frame with hardly any shading, to find which object is on top at each pixel, as a
// visibility buffer does.
class Survey final : public pipeline::Observer {
 public:
  struct Tally {
    // That any of its fragments fall on.
    int pixels = 0;
    glm::ivec2 anyPixel{0};
    // One that was not discarded, if there is any.
    std::optional<Fragment> kept{};
    // Around those that passed every test. It is empty while `low` is above `high`.
    glm::ivec2 low{INT32_MAX};
    glm::ivec2 high{-1};
    bool letsThrough = false;
  };

  explicit Survey(Frame& frame);

  bool advance(std::int64_t& work);

  // The rest need `advance` to have returned true.

  const Tally& tallyOf(int object) const { return tallies_[object]; }
  const std::vector<int>& stoppedDraws() const { return pipeline_.stoppedDraws; }
  int topAt(glm::ivec2 pixel) const { return cellAt(pixel).top; }
  int opaqueAt(glm::ivec2 pixel) const { return cellAt(pixel).opaque; }
  int fragmentsAt(glm::ivec2 pixel) const { return cellAt(pixel).fragments; }
  // False where it is sure to make no difference.
  bool mayShowAt(int object, glm::ivec2 pixel) const;

  pipeline::Interest interestIn(int draw) const override;
  void see(const Fragment& fragment) override;

 private:
  struct Cell {
    // The last object to have a fragment here, the last to pass the tests, and the last to hide all
    // that was under it.
    int latest = noObject;
    int top = noObject;
    int opaque = noObject;
    int fragments = 0;
  };

  const Cell& cellAt(glm::ivec2 pixel) const { return cells_[pixel.y * width_ + pixel.x]; }

  Frame& frame_;
  int width_;
  pipeline::Pipeline pipeline_;
  std::vector<Cell> cells_;
  std::vector<Tally> tallies_;
};

}  // namespace glassbox::inspect
