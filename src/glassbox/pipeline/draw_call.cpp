// The pipeline from top to bottom. Each stage has a file of its own, which says its number.
#include "glassbox/pipeline/draw_call.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "glassbox/pipeline/blending.h"

namespace glassbox::pipeline {
namespace {

// Work is counted in instructions on one quad. These are rough equivalents.
constexpr int workPerDraw = 1000;
constexpr int workPerPrimitive = 30;
constexpr int workPerQuad = 40;

}  // namespace

void DrawCall::begin(const Destination& destination, int draw, Interest interest) {
  to_ = destination;
  draw_ = draw;
  interest_ = interest;
  const LinkedProgram& program = *bound.program;
  const RenderState& state = bound.draw->state;
  const bool movesDepth = program.fragDepth != glsl::zeroRegister;
  shades_ = interest != Interest::Coverage || movesDepth || program.fragment.code.canDiscard;
  // Under any other test, a fragment that waits in `quads_` could change the answer.
  testsEarly_ = interest != Interest::Coverage && interest != Interest::Everything && !movesDepth &&
                !state.stencil && state.depth && state.depth->passes != Comparison::NotEqual &&
                !to_.framebuffer->depths.empty();
  wasStopped_ = false;
  spent_ = workPerDraw;
  assembler_.begin(*bound.draw);
  batch_.primitives.clear();
  row_ = endRow_ = column_ = 0;
}

bool DrawCall::advance(std::int64_t& work) {
  bound.setUniforms();
  bool finished = false;
  while (!finished && spent_ <= work) {
    if (wasStopped_) {
      finished = true;
    } else if (row_ < endRow_) {
      rasteriseRow(work);
    } else if (nextPrimitive_ < batch_.primitives.size()) {
      setUp(batch_.primitives[nextPrimitive_++]);
    } else {
      finished = !nextBatch();
    }
  }
  shadeQuads();
  work -= std::exchange(spent_, 0);
  return finished;
}

// Fetch, the vertex shader and assembly: to clip coordinates.
bool DrawCall::nextBatch() {
  shadeQuads();
  nextPrimitive_ = 0;
  if (wasStopped_ || !assembler_.next(batch_)) return false;
  const std::optional<int> work = vertices_.shade(bound, batch_.vertices, batch_.instance);
  spent_ += workPerPrimitive + work.value_or(glsl::mostInstructionsRun);
  wasStopped_ = !work;
  if (work) assembler_.fitBatchesTo(*work, batch_);
  return true;
}

// Clipping and culling: to window coordinates.
void DrawCall::setUp(const Primitive& primitive) {
  spent_ += workPerPrimitive;
  const auto [a, b, c] = primitive.slots;
  findOutline({&vertices_[a], &vertices_[b], &vertices_[c]}, bound.corners(), bound.viewport,
              outline_);
  if (outline_.count == 0) return;
  const Region box = boundsOf(outline_).overlap(to_.area);
  if (box.area() == 0) return;
  facing_ = bound.corners() == 3 ? facingOf(outline_, bound.draw->state.culling) : Facing();
  if (facing_.isCulled && interest_ != Interest::Everything) return;
  primitive_ = primitive;
  interpolation_.reset();
  row_ = box.corner.y & ~1;
  endRow_ = box.corner.y + box.size.y;
}

// Rasterising: to pixels, two rows at a time.
void DrawCall::rasteriseRow(std::int64_t work) {
  const int y = std::exchange(row_, row_ + 2);
  ++spent_;
  if (!to_.pixels->hasRow(y)) return;
  const glm::ivec2 low = to_.area.corner;
  const glm::ivec2 high = low + to_.area.size;
  const auto visibleSpan = [&](int row) {
    const RowSpan whole = row >= low.y && row < high.y ? spanOf(outline_, row) : RowSpan();
    const RowSpan seen{std::max(whole.first, low.x), std::min(whole.end, high.x)};
    return seen.first < seen.end ? seen : RowSpan{high.x, low.x};
  };
  const RowSpan lower = visibleSpan(y);
  const RowSpan upper = visibleSpan(y + 1);
  const int first = std::max(std::min(lower.first, upper.first), std::exchange(column_, 0));
  to_.pixels->forEachQuad(y, first, std::max(lower.end, upper.end), [&](int x) {
    if (row_ == y) return;
    const unsigned covered = (lower.contains(x) ? 1U : 0U) | (lower.contains(x + 1) ? 2U : 0U) |
                             (upper.contains(x) ? 4U : 0U) | (upper.contains(x + 1) ? 8U : 0U);
    if (covered != 0 && !wasStopped_) addQuad({{x, y}, covered, primitive_, facing_});
    // Under a heavy shader, one row may be more than a slice of work.
    if (spent_ > work) std::tie(row_, column_) = std::pair(y, x + 2);
  });
}

void DrawCall::addQuad(Quad quad) {
  spent_ += workPerQuad;
  if (!interpolation_) {
    const auto [a, b, c] = primitive_.slots;
    interpolation_.emplace(ClipCorners{&vertices_[a], &vertices_[b], &vertices_[c]},
                           bound.corners(), bound.viewport, bound.draw->state);
  }
  quad.depth = interpolation_->depthAt(quad.corner);
  if (!shades_) return merge(quad, 0);
  if (testsEarly_ && isSureToFailDepth(quad)) return;
  quad.weights = interpolation_->weightsAt(quad.corner);
  loadQuad(bound, vertices_, quad, static_cast<int>(quads_.size()));
  quads_.push_back(quad);
  if (quads_.size() == glsl::quadsPerRun) shadeQuads();
}

// The early depth test, with which a GPU too saves shading what is hidden.
bool DrawCall::isSureToFailDepth(const Quad& quad) const {
  for (int lane = 0; lane < 4; ++lane) {
    if (quad.covers(lane) &&
        compare(bound.draw->state.depth->passes, std::clamp(quad.depth[lane], 0.0F, 1.0F),
                *to_.framebuffer->depthAt(quad.pixel(lane))))
      return false;
  }
  return true;
}

// The fragment shader, which samples textures as it goes.
void DrawCall::shadeQuads() {
  if (quads_.empty()) return;
  glsl::Machine& machine = bound.program->fragment.machine;
  machine.start(static_cast<int>(quads_.size()), bound.textures);
  machine.run();
  spent_ += machine.work();
  wasStopped_ |= machine.wasStopped();
  for (int i = 0; i < std::ssize(quads_); ++i) merge(quads_[i], 4 * i);
  quads_.clear();
}

// The tests, and blending.
void DrawCall::merge(const Quad& quad, int firstLane) {
  const LinkedProgram& program = *bound.program;
  const glsl::Machine& machine = program.fragment.machine;
  const RenderState& state = bound.draw->state;
  Framebuffer& target = *to_.framebuffer;
  Fragment fragment{
      {}, draw_, batch_.instance, quad.primitive.number, batch_.verticesOf(quad.primitive)};
  fragment.isFront = quad.facing.isFront;

  for (int i = 0; i < 4; ++i) {
    if (!quad.covers(i)) continue;
    const glm::ivec2 pixel = fragment.pixel = quad.pixel(i);
    const int lane = fragment.lane = firstLane + i;
    const float depth = program.fragDepth == glsl::zeroRegister
                            ? quad.depth[i]
                            : glsl::bitCast<float>(machine.get(program.fragDepth, lane));
    fragment.depth = std::clamp(depth, 0.0F, 1.0F);
    if (quad.facing.isCulled) {
      fragment.fate = Fate::Culled;
    } else if (shades_ && machine.get(glsl::discardedRegister, lane) != 0) {
      fragment.fate = Fate::Discarded;
    } else {
      fragment.fate = testFragment(state, fragment.depth, fragment.isFront, target.depthAt(pixel),
                                   target.stencilAt(pixel));
    }

    const bool paints = fragment.fate == Fate::Written &&
                        (interest_ == Interest::Color || interest_ == Interest::Everything);
    for (std::size_t k = 0; paints && k < std::min(target.colors.size(), program.outputs.size());
         ++k) {
      target.setColor(pixel,
                      blendInto(target.colorAt(pixel, k), outputColor(program, lane, k), state,
                                target.colors[k].format()),
                      k);
    }
    if (to_.observer == nullptr) continue;
    if (shades_) {
      const auto& weights = quad.weights.ofCorner;
      fragment.weights = {weights[0][i], weights[1][i], weights[2][i]};
      fragment.color = outputColor(program, lane);
    }
    to_.observer->see(fragment);
  }
}

}  // namespace glassbox::pipeline
