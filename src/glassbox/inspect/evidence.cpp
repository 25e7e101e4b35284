#include "glassbox/inspect/evidence.h"

#include <utility>

namespace glassbox::inspect {

EvidenceSearch::EvidenceSearch(Frame& frame, const Survey& survey, int object,
                               const std::optional<Fragment>& faint)
    : frame_(frame) {
  const Survey::Tally& tally = survey.tallyOf(object);
  result.draw = frame.objects()[object].draws.first;
  result.pixels = tally.pixels;
  result.pixel = faint ? faint->pixel : tally.anyPixel;
  if (tally.pixels == 0) {
    draws_ = frame.objects()[object].draws;
  } else if (!tally.kept) {
    result.cause = Cause::Discarded;
  } else if (faint && survey.topAt(faint->pixel) == object) {
    followFragment(*faint);
  } else {
    result.cause = Cause::Hidden;
    if (tally.high.x < 0) result.fate = tally.kept->fate;
    result.depth = tally.kept->depth;
    // Glass in front of a wall is not what hides an object behind them both.
    const glm::ivec2 pixel = faint.value_or(*tally.kept).pixel;
    const int opaque = survey.opaqueAt(pixel);
    const int hider = opaque == noObject || opaque == object || (faint && opaque < object)
                          ? survey.topAt(pixel)
                          : opaque;
    if (hider != object && hider != noObject) result.hiddenBy = frame.objects()[hider].draws.first;
  }
}

void EvidenceSearch::followFragment(const Fragment& fragment) {
  const Invocation run(frame_, fragment);
  const Trace trace = record(run, false);
  spent_ = 30 * trace.instructions;
  isKnown = trace.stopped.empty();
  result.color = fragment.color;
  result.isBlended = run.bound.draw->state.blend.has_value();
  result.cause = trace.lacksResult()        ? Cause::NoOutput
                 : isFinite(fragment.color) ? Cause::SameAsBackground
                                            : Cause::NotFinite;
  result.blame = blameColor(frame_, fragment, trace);
}

bool EvidenceSearch::advance(std::int64_t& work) {
  work -= 1000 + std::exchange(spent_, 0);
  for (; draws_.count > 0; ++draws_.first, --draws_.count) {
    frame_.bind(bound_, draws_.first);
    if (!std::exchange(inDraw_, true)) assembler_.begin(*bound_.draw);
    while (assembler_.next(batch_)) {
      const std::optional<int> spent = shaded_.shade(bound_, batch_.vertices, batch_.instance);
      isKnown = spent.has_value();
      if (!isKnown) return true;
      assembler_.fitBatchesTo(*spent, batch_);
      followBatch();
      if ((work -= *spent + 150 * std::ssize(batch_.primitives)) < 0) return false;
    }
    inDraw_ = false;
    // The pipeline, like WebGL, does not draw with such a shader at all.
    if (result.cause == Cause::TooSmall && bound_.program->outputs.empty())
      result.cause = Cause::NoOutput;
  }
  if (result.cause == Cause::NotFinite && notFinite_)
    result.blame = blamePosition(record(Invocation(frame_, *notFinite_), false));
  return true;
}

// The cause is the latest stage that any primitive gets to, since mending that would show
// something.
void EvidenceSearch::followBatch() {
  for (const pipeline::Primitive& each : batch_.primitives) {
    const auto [a, b, c] = each.slots;
    const Cause fate =
        fateOf({{shaded_[a].clip, shaded_[b].clip, shaded_[c].clip}, bound_.corners()},
               bound_.draw->state.culling);
    if (result.primitives++ == 0 || fate > result.cause) {
      result.cause = fate;
      result.affected = 0;
    }
    if (fate == result.cause) ++result.affected;
  }

  constexpr int mostKept = 6;
  const int count = static_cast<int>(batch_.vertices.size());
  for (int slot = 0; slot < count; ++slot) {
    const glm::vec4 clip = shaded_[slot].clip;
    if (!isFinite(clip)) {
      notFinite_ = {draws_.first, batch_.instance, batch_.vertices[slot]};
      continue;
    }
    const bool hasRoom =
        result.vertices.empty() ||
        (std::ssize(result.vertices) < mostKept && result.vertices[0].instance == batch_.instance);
    if (slot % (count / mostKept + 1) == 0 && hasRoom)
      result.vertices.push_back({batch_.vertices[slot], batch_.instance, clip});
    result.clipLow = glm::min(result.clipLow, clip);
    result.clipHigh = glm::max(result.clipHigh, clip);
    if (clip.w <= 0) continue;
    result.ndcLow = glm::min(result.ndcLow, clip / clip.w);
    result.ndcHigh = glm::max(result.ndcHigh, clip / clip.w);
  }
}

}  // namespace glassbox::inspect
