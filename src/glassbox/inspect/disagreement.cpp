#include "glassbox/inspect/disagreement.h"

#include <algorithm>

#include "glassbox/inspect/trace.h"

namespace glassbox::inspect {
namespace {

constexpr float allowedSteps = 3;

// Runs the shader again, with each result that a GPU may approximate off by a few parts in a
// million.
bool amplifiesRounding(Frame& frame, const Fragment& fragment) {
  for (const float error : {4e-6F, -3e-5F}) {
    const Invocation run(frame, fragment);
    const auto nudge = [&](glsl::Register at) {
      glsl::Words& quad = (*run.machine)[at][0];
      quad = glsl::bitCast<glsl::Words>(glsl::bitCast<glsl::Floats>(quad) * (1 + error));
    };
    for (const pipeline::LinkedProgram::Varying& each : run.bound.program->varyings) {
      if (!each.isFlat) nudge(each.to);
    }
    while (const glsl::Instruction* done = run.machine->step()) {
      if (glsl::isApproximate(done->op) || done->op == glsl::Op::Divide) nudge(done->result);
    }
    if (!looksSame(outputColor(*run.bound.program, run.lane), fragment.color, allowedSteps))
      return true;
  }
  return false;
}

bool readsMipmaps(const Trace& trace) {
  return std::any_of(trace.reads.begin(), trace.reads.end(), [&trace](const Trace::Read& read) {
    pipeline::SampleReport report;
    trace.textures.read(read.lookup, &report);
    return report.usesMipmaps && report.detail > 0 && report.texture->levels() > 1;
  });
}

}  // namespace

std::optional<Disagreement> compareWithGpu(Frame& frame, const History& history, glm::ivec2 pixel,
                                           Color onGpu) {
  const Color ours = colorFrom(frame, pixel, history.at(pixel));
  if (looksSame(ours, onGpu, allowedSteps)) return std::nullopt;

  const Fragment* shown = shownAmong(history.at(pixel));
  bool nearOverlay = false;
  bool nearEdge = false;
  Color least = ours;
  Color most = ours;
  Region{pixel - 1, {3, 3}}.overlap(frame.list.canvas.region()).forEachPixel([&](glm::ivec2 each) {
    nearOverlay |= history.hasOverlayAt(each);
    const Fragment* other = shownAmong(history.at(each));
    const bool isSame = shown != nullptr && other != nullptr
                            ? shown->draw == other->draw && shown->primitive == other->primitive
                            : shown == other;
    if (isSame) return;
    const Color beside = colorFrom(frame, each, history.at(each));
    nearEdge |= !looksSame(ours, beside, allowedSteps);
    least = glm::min(least, beside);
    most = glm::max(most, beside);
  });
  if (history.hasOverlayAt(pixel)) return Disagreement::Overlay;
  // A mix of the edge's two sides needs no other reason.
  if (looksSame(glm::clamp(onGpu, least, most), onGpu, allowedSteps)) return Disagreement::Edge;

  std::optional<Trace> trace;
  if (shown != nullptr) {
    const Invocation run(frame, *shown);
    if (run.machine != nullptr) trace = record(run);
  }
  if (trace && !trace->hazards.empty()) return Disagreement::Hazard;
  if (trace && amplifiesRounding(frame, *shown)) return Disagreement::Rounding;
  if (nearEdge) return Disagreement::Edge;
  if (nearOverlay) return Disagreement::Overlay;
  return trace && readsMipmaps(*trace) ? Disagreement::Mipmap : Disagreement::Unknown;
}

}  // namespace glassbox::inspect
