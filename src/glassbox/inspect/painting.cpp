#include "glassbox/inspect/painting.h"

#include <numeric>

#include "glassbox/pipeline/vertex_fetch.h"

namespace glassbox::inspect {
namespace {

// Each picture has four times as many pixels across as the one before.
constexpr int refinement = 4;

// So that the first picture takes about a twentieth of a second.
int firstStride(const Trace& trace, glm::ivec2 size) {
  constexpr double comfortable = 5e7;
  if (trace.code->shader.isVertex()) return 1;
  int stride = 1;
  const double work = 0.25 * size.x * size.y * trace.instructions;
  while (work > comfortable * stride * stride && stride < 16) stride *= refinement;
  return stride;
}

pipeline::PixelSet lattice(glm::ivec2 size, int stride) {
  if (stride == 1) return pipeline::PixelSet(Region{{0, 0}, size});
  std::vector<glm::ivec2> corners;
  for (int y = 0; y < size.y; y += 2 * stride) {
    for (int x = 0; x < size.x; x += 2 * stride) corners.emplace_back(x, y);
  }
  return pipeline::PixelSet(std::move(corners));
}

}  // namespace

Painting::Painting(Frame& frame, const Trace& trace, int moment, const Shown& part, int time)
    : frame_(frame),
      object_(frame.objectOf(trace.draw)),
      program_(trace.program),
      isVertex_(trace.code->shader.isVertex()),
      type_(part.type),
      watch_{trace.moments[moment].note, {}, time},
      stride_(firstStride(trace, frame.list.canvas.size)) {
  for (int i = 0; i < type_.size(); ++i) watch_.registers.at(i) = part.first + i;
}

bool Painting::advance(std::int64_t& work) {
  const glm::ivec2 size = frame_.list.canvas.size;
  if (!pipeline_) {
    if (std::exchange(hasBegun_, true)) stride_ = std::max(stride_ / refinement, 1);
    pixels_.assign(Region{{0, 0}, size}.area(), {});
    pipeline_.emplace(frame_.list, frame_.caches, lattice(size, stride_), this,
                      frame_.targetsBefore);
  }
  // Other work may use the same machine before the next call.
  glsl::Watch& watch = program_->fragment.machine.watch;
  if (!isVertex_) watch = watch_;
  const bool isDrawn = pipeline_->advance(work);
  watch = {};
  wasStopped_ = !pipeline_->stoppedDraws.empty();
  if (isDrawn) pipeline_.reset();
  return isDrawn;
}

FalseColor Painting::picture() const {
  return falseColor(pixels_, frame_.list.canvas.size, type_.size(), stride_);
}

pipeline::Interest Painting::interestIn(int draw) const {
  const int object = frame_.objectOf(draw);
  // With two cameras, it is painted in the picture of the one that was traced.
  if (object == noObject || frame_.objects()[object].pass != frame_.objects()[object_].pass)
    return pipeline::Interest::None;
  return object == object_ ? pipeline::Interest::Shading : pipeline::Interest::Coverage;
}

void Painting::see(const Fragment& fragment) {
  const bool isOurs = frame_.objectOf(fragment.draw) == object_;
  PaintedPixel& pixel = pixels_[fragment.pixel.y * frame_.list.canvas.size.x + fragment.pixel.x];
  if (fragment.fate != pipeline::Fate::Written) return;
  if (!isOurs) {
    pixel = {};
  } else if (!isVertex_) {
    pixel = watchedIn(program_->fragment.machine, fragment.lane);
  } else {
    pixel = {PaintedPixel::State::Known};
    for (int i = 0; i < cornersPerPrimitive(frame_.list.draws[fragment.draw].range.mode); ++i) {
      const PaintedPixel corner = atVertex(fragment, fragment.vertices[i]);
      pixel = {std::min(pixel.state, corner.state),
               pixel.value + fragment.weights[i] * corner.value};
    }
  }
}

PaintedPixel Painting::watchedIn(const glsl::Machine& machine, int lane) const {
  if (!machine.hasWatched(lane)) return {PaintedPixel::State::Unreached};
  PaintedPixel pixel{PaintedPixel::State::Known};
  for (int i = 0; i < type_.size(); ++i)
    pixel.value[i] =
        static_cast<float>(numberIn(machine.get(machine.watched() + i, lane), type_.base));
  return pixel;
}

// The vertex shader's machine is idle while fragments are being drawn.
PaintedPixel Painting::atVertex(const Fragment& fragment, std::uint32_t vertex) {
  const std::pair wanted(fragment.draw, fragment.instance);
  if (std::exchange(shadedFor_, wanted) != wanted) {
    vertices_.clear();
    frame_.bind(bound_, fragment.draw);
  }
  const auto [run, isNew] = vertices_.try_emplace(vertex / glsl::lanesPerRun);
  if (isNew) {
    std::array<std::uint32_t, glsl::lanesPerRun> indices{};
    std::iota(indices.begin(), indices.end(), run->first * glsl::lanesPerRun);
    glsl::Machine& machine = bound_.program->vertex.machine;
    fetchVertices(bound_, indices, fragment.instance);
    machine.watch = watch_;
    machine.run();
    machine.watch = {};
    for (int lane = 0; lane < glsl::lanesPerRun; ++lane)
      run->second[lane] = watchedIn(machine, lane);
  }
  return run->second[vertex % glsl::lanesPerRun];
}

}  // namespace glassbox::inspect
