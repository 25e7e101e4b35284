#include "glassbox/pipeline/pipeline.h"

#include <algorithm>

namespace glassbox::pipeline {

Pipeline::Pipeline(const DrawList& list, Caches& caches, PixelSet pixels, Observer* observer,
                   std::optional<TargetsByPass> known)
    : list_(list),
      caches_(caches),
      pixels_(std::move(pixels)),
      observer_(observer),
      knowsTargets_(known) {
  if (known) targetsBefore = std::move(*known);
  // A later draw may sample any pixel that has been copied off the canvas.
  const Region whole = list.canvas.region();
  copiesCanvas_ =
      !known && std::any_of(list.passes.begin(), list.passes.end(),
                            [](const Pass& each) { return each.copy && each.target.isCanvas(); });
  if (copiesCanvas_) pixels_ = PixelSet(whole);
  canvas = Framebuffer::forCanvas(list.canvas, pixels_.bounds().overlap(whole));
}

bool Pipeline::advance(std::int64_t& work) {
  for (; pass_ < std::ssize(list_.passes); ++pass_) {
    const Pass& pass = list_.passes[pass_];
    if (knowsTargets_ && !pass.target.isCanvas()) continue;
    if (!inPass_ && work < 0) return false;
    if (!inPass_) beginPass(pass, work);
    for (; draw_ < pass.draws.first + pass.draws.count; ++draw_) {
      if (!inDraw_ && !beginDraw(pass)) continue;
      inDraw_ = !call_.advance(work);
      if (inDraw_) return false;
      if (!call_.wasStopped()) continue;
      stoppedDraws.push_back(draw_);
      endless_.insert(call_.bound.program.get());
    }
    endPass(pass);
  }
  return true;
}

void Pipeline::finish() {
  std::int64_t work = INT64_MAX;
  advance(work);
}

void Pipeline::beginPass(const Pass& pass, std::int64_t& work) {
  if (pass.target.isCanvas()) {
    if (knowsTargets_) targets = targetsBefore[pass_];
    targetsBefore[pass_] = targets;
    destination_ = {&canvas, &pixels_, canvas.region, observer_};
  } else {
    offScreen_ = targets.load(pass.target);
    // For loading it, and for storing it again.
    work -= 10 * static_cast<std::int64_t>(offScreen_.region.area());
    allOffScreen_ = PixelSet(offScreen_.region);
    destination_ = {&offScreen_, &allOffScreen_, offScreen_.region};
  }
  if (pass.scissor) destination_.area = destination_.area.overlap(*pass.scissor);
  destination_.framebuffer->clear(pass.clear, destination_.area);
  destination_.area = destination_.area.overlap(pass.viewport);
  draw_ = pass.draws.first;
  inPass_ = true;
}

bool Pipeline::beginDraw(const Pass& pass) {
  const Draw& draw = list_.draws[draw_];
  const Observer* observer = destination_.observer;
  const Interest interest = observer != nullptr ? observer->interestIn(draw_) : Interest::Color;
  if (interest == Interest::None || destination_.area.area() == 0 || draw.isRefused) return false;
  if (draw.unknown != nullptr && (!draw.isOnlyColorUnknown || !pass.target.isCanvas())) {
    // Whatever reads a target that it spoils is marked as unknown too.
    if (pass.target.isCanvas()) stoppedDraws.push_back(draw_);
    return false;
  }
  if (!draw.program) return false;
  // Each try at a shader that does not end would take as long as the first.
  if (!call_.bound.bind(list_, pass, draw_, caches_, targets) ||
      endless_.contains(call_.bound.program.get())) {
    stoppedDraws.push_back(draw_);
    return false;
  }
  // WebGL refuses a draw whose shader has no colour for a buffer that would take one.
  if (call_.bound.program->outputs.empty() && !destination_.framebuffer->colors.empty() &&
      glm::any(draw.state.colorMask))
    return false;
  // A copy needs the colours, even if the observer does not.
  call_.begin(destination_, draw_,
              copiesCanvas_ && interest == Interest::Coverage ? Interest::Color : interest);
  return true;
}

void Pipeline::endPass(const Pass& pass) {
  if (!pass.target.isCanvas()) targets.store(pass.target, offScreen_);
  if (pass.copy && !knowsTargets_) targets.copy(*destination_.framebuffer, *pass.copy);
  inPass_ = false;
}

}  // namespace glassbox::pipeline
