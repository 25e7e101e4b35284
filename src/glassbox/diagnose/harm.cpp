#include "glassbox/diagnose/harm.h"

#include <algorithm>

#include "glassbox/inspect/render_targets.h"

namespace glassbox::diagnose {

using capture::Proof;
using capture::Suspect;

const pipeline::RenderTargets* HarmTest::targetsFor(int draw, std::int64_t& work) {
  static const pipeline::RenderTargets none;
  const DrawList& list = frame_.list;
  const int pass = frame_.passNumberOf(draw);
  const std::span<const TextureUnit> units = list.draws[draw].textures.of(list.textures);
  if (std::none_of(units.begin(), units.end(), [&](const TextureUnit& each) {
        return inspect::passThatDrew(list, pass, each.texture, 0).has_value();
      }))
    return &none;
  if (earlierThan_ != pass) {
    earlierThan_ = pass;
    earlierList_ = list;
    earlierList_.passes.resize(pass);
    earlier_.emplace(earlierList_, frame_.caches, pipeline::PixelSet(Region()));
  }
  return earlier_->advance(work) ? &earlier_->targets : nullptr;
}

const Footprint* HarmTest::footprint(int draw, const Mends& mends, std::int64_t& work) {
  for (const Tried& each : tried_) {
    if (each.draw == draw && each.mends == mends) return &each.footprint;
  }
  if (!running_) {
    const pipeline::RenderTargets* targets = work < 0 ? nullptr : targetsFor(draw, work);
    if (targets == nullptr) return nullptr;
    running_.emplace(frame_, draw, mends, *targets);
  }
  if (!running_->advance(work)) return nullptr;
  tried_.push_back({draw, mends, std::move(running_->result)});
  running_.reset();
  return &tried_.back().footprint;
}

HarmTest::Mends HarmTest::otherUniforms(const Suspect& suspect, int draw) const {
  Mends mends;
  for (const Suspect& each : suspects_) {
    if (&each != &suspect && each.proof != Proof::None && each.proof != Proof::Never &&
        each.mend.kind == capture::Mend::Kind::Uniform &&
        std::binary_search(each.draws.begin(), each.draws.end(), draw))
      mends.push_back(each.mend);
  }
  return mends;
}

HarmTest::Verdict HarmTest::verdictOn(const Suspect& suspect, int draw, std::int64_t& work) {
  const Draw& made = frame_.list.draws[draw];
  if (made.isRefused || made.unknown != nullptr) return Verdict::Harmless;
  const Footprint* asItIs = footprint(draw, {}, work);
  if (asItIs == nullptr) return Verdict::Pending;
  const bool isSpoilt = asItIs->isSpoilt();
  const bool showsColor =
      glm::any(made.state.colorMask) &&
      (frame_.passOf(draw).target.isCanvas() || !frame_.passOf(draw).target.colors.empty());
  if (!asItIs->isKnown || (suspect.proof == Proof::MendingHelps && !isSpoilt) ||
      (!showsColor && !asItIs->colors.empty()))
    return Verdict::Harmless;

  const Footprint* mended = footprint(draw, {suspect.mend}, work);
  if (mended == nullptr) return Verdict::Pending;
  if (mended->isKnown && (suspect.proof == Proof::MendingHelps ? mended->improvesOn(*asItIs)
                                                               : asItIs->differsFrom(*mended)))
    return Verdict::Harmful;

  // Two zeros may be multiplied together, and then it takes both to be mended.
  Mends others = otherUniforms(suspect, draw);
  if (!isSpoilt || others.empty() || suspect.mend.kind != capture::Mend::Kind::Uniform)
    return Verdict::Harmless;
  const Footprint* without = footprint(draw, others, work);
  others.push_back(suspect.mend);
  const Footprint* with = without != nullptr ? footprint(draw, others, work) : nullptr;
  if (with == nullptr) return Verdict::Pending;
  return with->isKnown && without->isKnown && without->isSpoilt() && with->improvesOn(*without)
             ? Verdict::Harmful
             : Verdict::Harmless;
}

}  // namespace glassbox::diagnose
