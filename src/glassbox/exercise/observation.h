#pragma once

#include <memory>
#include <set>

#include "glassbox/exercise/picture.h"
#include "glassbox/exercise/stage.h"
#include "glassbox/pipeline/pipeline.h"

namespace glassbox::exercise {

// A sample, once the software pipeline has drawn it.
struct Observation {
  Sample sample;
  Picture picture{};
  // White wherever anything is drawn.
  Picture coverage{};
  // How often a pixel was drawn that had been drawn already.
  int overlaps = 0;
  // The draw and the number of each triangle that shows its back, if those were looked for.
  std::set<std::pair<int, int>> backFaces{};
  // For a picture that shows nothing: how many vertices it drew, and where the first few went.
  std::int64_t vertices = 0;
  std::vector<glm::vec4> positions{};
  pipeline::Pipeline::TargetsByPass targets{};
};

// Whether the picture and the value are those of `target`. A right answer's are.
bool agrees(const Observation& seen, const Observation& target);

// A stricter test, for saying that two versions have made the same mistake. There are many ways to
// draw nothing, so two blank pictures must be blank for the same reason.
bool behavesAlike(const Observation& a, const Observation& b);

// Whether a draw only explains the picture, as axes and wireframes do.
bool isOverlay(const DrawList& list, int draw);

struct Attention {
  bool toOverlays = false;
  bool toBackFaces = false;
  // Empty for all of them.
  std::vector<glm::ivec2> pixels{};
  // Where the passes into textures are known to be as in an earlier observation.
  std::optional<pipeline::Pipeline::TargetsByPass> targets{};
};

// Draws a sample, a slice at a time.
class Observer final : private pipeline::Observer {
 public:
  Observer(Sample sample, pipeline::Caches& caches, Attention attention);

  // True once `seen` is complete.
  bool advance(std::int64_t& work);

  Observation seen;

 private:
  pipeline::Interest interestIn(int draw) const override;
  void see(const pipeline::Fragment& fragment) override;
  void notePositions();

  pipeline::Caches& caches_;
  Attention attention_;
  pipeline::Pipeline pipeline_;
};

}  // namespace glassbox::exercise
