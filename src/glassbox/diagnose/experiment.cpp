#include "glassbox/diagnose/experiment.h"

#include <algorithm>

#include "glassbox/inspect/render_targets.h"

namespace glassbox::diagnose {
namespace {

using capture::Mend;
using inspect::Cause;

// Numbers from 0.2 to 1 that differ from each vertex to the next, and so make shapes with an area.
Buffer scatteredNumbers(std::int64_t vertices) {
  constexpr std::int64_t most = 100'000;
  std::vector<float> numbers;
  std::uint32_t random = 1;
  for (std::int64_t i = 0; i < 3 * std::min(vertices, most); ++i) {
    random = 1664525 * random + 1013904223;
    numbers.push_back(0.2F + 0.8F * static_cast<float>(random >> 8U) / 0x1p24F);
  }
  return bufferOf(std::move(numbers));
}

void mendAttribute(DrawList& list, int location) {
  for (Attribute& each : list.attributes) {
    if (each.location != location) continue;
    if (each.buffer.size == 0 || each.enabled)
      each = {.buffer = scatteredNumbers(list.draws[0].verticesRead()),
              .size = 3,
              .location = location};
    each.enabled = true;
  }
}

// A matrix becomes the identity, a sampler reads a grey texture, and any other number is about 1.
void mendUniform(DrawList& list, const Mend& mend) {
  const std::vector<ProgramInput>& uniforms = list.draws[0].program->uniforms;
  const ProgramInput& uniform = uniforms[mend.index];
  double* values = list.uniformValues.data();
  for (int i = 0; i < mend.index; ++i) values += uniforms[i].numbers();
  if (mend.kind == Mend::Kind::Texture) {
    constexpr int spareUnit = 1000;
    Texture grey{.kind = textureKindOf(uniform.type), .size = {1, 1, 1}};
    grey.faces.fill(bufferOf(std::vector<std::uint8_t>{200, 180, 160, 255}));
    values[mend.element] = spareUnit;
    list.textures.push_back({spareUnit, grey, {}});
    ++list.draws[0].textures.count;
    return;
  }
  const int rows = uniform.type.rows();
  for (int i = 0; i < uniform.numbers(); ++i) {
    const int place = i % uniform.type.components;
    const bool isMatrix = uniform.type.family == GlslType::Family::Matrix;
    values[i] = !isMatrix || place / rows == place % rows ? 1 : 0;
  }
}

DrawList drawnAlone(const inspect::Frame& frame, int number, std::span<const Mend> mends) {
  const DrawList& from = frame.list;
  const Pass& pass = frame.passOf(number);
  Draw draw = from.draws[number];
  DrawList list;
  list.canvas = inspect::canvasLike(from, pass.target);
  const auto take = [](Slice& slice, const auto& all, auto& own) {
    own.assign(slice.of(all).begin(), slice.of(all).end());
    slice.first = 0;
  };
  take(draw.attributes, from.attributes, list.attributes);
  take(draw.uniformValues, from.uniformValues, list.uniformValues);
  take(draw.textures, from.textures, list.textures);
  draw.state = {
      .culling = draw.state.culling,
      .depth = draw.state.depth ? std::optional(DepthTest{Comparison::LessOrEqual}) : std::nullopt};
  list.beginPass({.viewport = pass.viewport});
  list.add(std::move(draw));
  for (const Mend& each : mends) {
    if (each.kind == Mend::Kind::Attribute) mendAttribute(list, each.index);
    if (each.kind != Mend::Kind::Attribute) mendUniform(list, each);
  }
  return list;
}

}  // namespace

bool Footprint::differsFrom(const Footprint& other) const {
  const auto isAlike = [](Color a, Color b) {
    return inspect::looksSame(a, b) && inspect::looksSame(Color(a.a), Color(b.a));
  };
  if (colors.empty() && other.colors.empty()) return isSpoilt() && other.improvesOn(*this);
  return pixels != other.pixels || !std::equal(colors.begin(), colors.end(), other.colors.begin(),
                                               other.colors.end(), isAlike);
}

bool Footprint::isSpoilt() const {
  if (colors.empty()) {
    return isCollapsed || cause == Cause::NotFinite || cause == Cause::Degenerate ||
           cause == Cause::Discarded;
  }
  return std::all_of(colors.begin(), colors.end(), [this](Color each) {
    return inspect::looksSame(each, Color(0)) || !inspect::isFinite(each) ||
           (alphaCounts && each.a < 0.01F);
  });
}

bool Footprint::improvesOn(const Footprint& spoilt) const {
  // To be drawn at all is better than to be lost, even in black.
  if (spoilt.colors.empty() != colors.empty()) return spoilt.colors.empty();
  return !isSpoilt() ||
         (colors.empty() && !isCollapsed && (spoilt.isCollapsed || cause != spoilt.cause));
}

Experiment::Experiment(const inspect::Frame& frame, int draw, std::span<const Mend> mends,
                       const pipeline::RenderTargets& targets)
    : alone_(drawnAlone(frame, draw, mends), frame.caches) {
  alone_.targetsBefore = {{0, targets}};
  survey_.emplace(alone_);
  result.alphaCounts = frame.list.draws[draw].state.blend ||
                       (frame.passOf(draw).target.isCanvas() && frame.list.canvas.hasAlpha);
}

// It shades a few pixels if the draw has any, and otherwise follows its vertices.
void Experiment::beginSecondRun() {
  const inspect::Survey::Tally& tally = survey_->tallyOf(0);
  result.pixels = tally.pixels;
  if (tally.high.x < 0) {
    evidence_.emplace(alone_, *survey_, 0, std::nullopt);
    return;
  }
  constexpr int wanted = 200;
  int seen = 0;
  Region{tally.low, tally.high - tally.low + 1}.forEachPixel([&](glm::ivec2 pixel) {
    if (survey_->topAt(pixel) == 0 && seen++ % (1 + tally.pixels / wanted) == 0)
      samples_.push_back(pixel);
  });
  history_.emplace(alone_, pipeline::PixelSet(samples_), false);
}

bool Experiment::advance(std::int64_t& work) {
  if (!evidence_ && !history_) {
    if (!survey_->advance(work)) return false;
    work -= static_cast<std::int64_t>(alone_.list.canvas.region().area());
    result.isKnown = survey_->stoppedDraws().empty();
    if (!result.isKnown) return true;
    beginSecondRun();
  }
  if (evidence_) {
    if (!evidence_->advance(work)) return false;
    const inspect::Invisible& found = evidence_->result;
    result.isKnown = evidence_->isKnown;
    result.cause = found.cause;
    result.isCollapsed = found.vertices.size() > 1 && found.clipLow == found.clipHigh;
    return true;
  }
  if (!history_->advance(work)) return false;
  result.isKnown = history_->stoppedDraws().empty();
  for (const glm::ivec2 pixel : samples_) {
    if (const inspect::Fragment* shown = inspect::shownAmong(history_->at(pixel)))
      result.colors.push_back(shown->color);
  }
  return true;
}

}  // namespace glassbox::diagnose
