#pragma once

#include "glassbox/pipeline/fragment_shading.h"
#include "glassbox/pipeline/observer.h"
#include "glassbox/pipeline/pixel_set.h"

namespace glassbox::pipeline {

// Where a pass's draws go.
struct Destination {
  Framebuffer* framebuffer = nullptr;
  const PixelSet* pixels = nullptr;
  // Inside the scissor rectangle, the viewport, the framebuffer and the bounds of `pixels`.
  Region area;
  // Null off screen.
  Observer* observer = nullptr;
};

// Takes one draw after another through all the stages. It can stop between any two quads.
class DrawCall {
 public:
  BoundDraw bound;

  // Call it after `bound.bind`.
  void begin(const Destination& destination, int draw, Interest interest);
  // Goes on until it is finished, when it returns true, or until `work` has fallen below 0.
  bool advance(std::int64_t& work);
  // Whether the draw was given up, because a shader did not end.
  bool wasStopped() const { return wasStopped_; }

 private:
  bool nextBatch();
  void setUp(const Primitive& primitive);
  void rasteriseRow(std::int64_t work);
  void addQuad(Quad quad);
  bool isSureToFailDepth(const Quad& quad) const;
  void shadeQuads();
  void merge(const Quad& quad, int firstLane);

  Destination to_;
  int draw_ = 0;
  Interest interest_ = Interest::Color;
  bool shades_ = true;
  bool testsEarly_ = false;
  bool wasStopped_ = false;
  std::int64_t spent_ = 0;

  Assembler assembler_;
  Batch batch_;
  ShadedVertices vertices_;
  std::size_t nextPrimitive_ = 0;

  // The primitive in hand, and the rows that are left of it.
  Primitive primitive_;
  Outline outline_;
  Facing facing_;
  std::optional<Interpolation> interpolation_;
  int row_ = 0;
  int endRow_ = 0;
  // Where to go on from, in a row that was left unfinished.
  int column_ = 0;

  // Those that wait for the machine to be full.
  std::vector<Quad> quads_;
};

}  // namespace glassbox::pipeline
