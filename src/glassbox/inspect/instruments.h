#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "glassbox/compose/program_interface.h"
#include "glassbox/compose/region.h"
#include "glassbox/inspect/tapped_shaders.h"

namespace glassbox {

// One object drawn off screen, with its own shaders and inputs.
struct Trial {
  const Placement* placement = nullptr;
  // A fragment tap, or one of `writeColor`, `writeTag` and `writeCoverage`.
  int writes = writeColor;
  glm::vec4 tag{0};
  // Whether these two are left as the material has them, or switched off.
  bool depthTest = true;
  bool cull = true;
  // One primitive in place of the whole mesh.
  const Corners* only = nullptr;
};

// A pixel's value, in all four places, where no trial has written. Exact even in half precision.
inline constexpr float unmarked = -60000;
inline bool isMarked(glm::vec4 value) { return value != glm::vec4(unmarked); }

struct TappedInterface {
  Taps taps;
  std::vector<Variable> attributes;
};

class Instruments;

// A frame as one camera sees it, and the means to question the GPU about it.
struct Subject {
  Instruments& gpu;
  const Frame& frame;
  const Viewport& viewport;

  Region region() const { return regionOf(viewport, frame.canvas); }
};

// All that the inspector asks of GL. None of it touches the picture. Rows come bottom first.
class Instruments {
 public:
  virtual ~Instruments() = default;

  // Null for an object that draws nothing, or whose shaders cannot be tapped.
  virtual const TappedInterface* tapped(const Object& object) = 0;

  // Eight bits a channel over `background`, as in the picture itself. Colours are blended.
  virtual std::vector<std::uint32_t> paint(const Subject& subject, Region region,
                                           std::span<const Trial> trials, Color background) = 0;

  // The rest need this, which means WebGL 2.
  virtual bool readsFloats() = 0;

  // Exact and unblended. With `keepDepth`, the trials meet the depths that the last ones left.
  virtual std::vector<glm::vec4> measure(const Subject& subject, Region region,
                                         std::span<const Trial> trials, bool keepDepth) = 0;

  // One tap of the vertex shader, for `count` vertices from `first`.
  virtual std::vector<glm::vec4> shadeVertices(const Subject& subject, const Placement& placement,
                                               int tap, int first, int count) = 0;

  // Frees the memory that `measure` draws into.
  virtual void rest() = 0;
};

// gl_Position, for every vertex.
std::vector<glm::vec4> clipPositions(const Subject& subject, const Placement& placement);

// A trial for each object that draws, in order.
std::vector<Trial> wholeScene(const Subject& subject, int writes);

// For each pixel, the number of the placement that shows there, counting from 1; 0 for none.
std::vector<std::uint32_t> owners(const Subject& subject, Region region);

}  // namespace glassbox
