#include "glassbox/inspect/absence.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace glassbox {
namespace {

// Of red, green and blue. A step or two in 255 cannot be seen.
bool looksSame(std::uint32_t a, std::uint32_t b) {
  for (int channel = 0; channel < 3; ++channel, a >>= 8U, b >>= 8U) {
    if (std::abs(static_cast<int>(a & 255U) - static_cast<int>(b & 255U)) > 2) return false;
  }
  return true;
}

// The cause is the furthest stage that any primitive reaches: mend that, and something shows.
Absence followVertices(const Subject& subject, const Placement& placement) {
  const Object& object = *placement.object;
  const std::vector<glm::vec4> clips = clipPositions(subject, placement);
  Absence absence{object.name, Cause::Degenerate, &placement};
  absence.recipe = recipeOf(placement, subject.viewport, clips);
  absence.clipLow = absence.ndcLow = glm::vec4(std::numeric_limits<float>::infinity());
  absence.clipHigh = absence.ndcHigh = -absence.clipLow;

  for (const Corners& corners : assemble(*object.mesh, object.upTo)) {
    const ClipPolygon primitive = primitiveOf(*object.mesh, corners, clips);
    const Cause fate = fateOf(primitive, object.material);
    if (absence.primitives++ == 0 || fate > absence.cause) {
      absence.cause = fate;
      absence.affected = 0;
    }
    if (fate == absence.cause) ++absence.affected;
    for (int i = 0; i < primitive.count; ++i) {
      const glm::vec4 clip = clips[corners[i]];
      if (!isFinite(clip)) continue;
      absence.clipLow = glm::min(absence.clipLow, clip);
      absence.clipHigh = glm::max(absence.clipHigh, clip);
      if (clip.w <= 0) continue;
      absence.ndcLow = glm::min(absence.ndcLow, clip / clip.w);
      absence.ndcHigh = glm::max(absence.ndcHigh, clip / clip.w);
    }
  }
  return absence;
}

// The pixels that an object can cover. Points, lines and corners behind the eye have no such bound.
Region boundsOf(const Absence& absence, Region viewport) {
  const bool triangles = cornersPerPrimitive(absence.placement->object->mesh->mode) == 3;
  if (!triangles || absence.clipLow.w <= 0) return viewport;
  const auto pixel = [viewport](glm::vec2 ndc, float margin) {
    const glm::vec2 size(viewport.size);
    return glm::ivec2(glm::clamp((ndc + 1.0F) / 2.0F * size + margin, glm::vec2(0), size));
  };
  const glm::ivec2 low = pixel(absence.ndcLow, -1);
  return {viewport.corner + low, pixel(absence.ndcHigh, 2) - low};
}

// The whole scene, drawn once for its colours and once for who owns each pixel.
class Survey {
 public:
  explicit Survey(const Subject& subject)
      : subject_(subject),
        trials_(wholeScene(subject, writeColor)),
        colors_(paint(trials_)),
        owners_(owners(subject, subject.region())),
        marks_(subject.frame.placements.size() + 1, Mark::None) {
    const std::uint32_t background =
        subject.gpu.paint(subject, {}, {}, subject.frame.background).front();
    for (std::size_t i = 0; i < owners_.size(); ++i) {
      if (owners_[i] >= marks_.size() || marks_[owners_[i]] == Mark::Plain) continue;
      marks_[owners_[i]] = looksSame(colors_[i], background) ? Mark::Faint : Mark::Plain;
    }
    for (const Trial& trial : trials_) {
      const Material& material = trial.placement->object->material;
      onlyOwnersShow_ &= material.color.a >= 1 &&
                         material.depthTest == trials_[0].placement->object->material.depthTest;
    }
  }

  const std::vector<Trial>& trials() const { return trials_; }

  bool plainlyShows(const Placement& placement) const {
    return marks_[numberOf(placement)] == Mark::Plain && placement.object->material.color.a >= 1;
  }

  bool plainlyAbsent(const Placement& placement) const {
    return onlyOwnersShow_ && marks_[numberOf(placement)] == Mark::None;
  }

  // It may still be a silhouette, or be seen through something else.
  bool isMissedWhenLeftOut(const Placement& placement) const {
    std::vector<Trial> others;
    for (const Trial& trial : trials_) {
      if (trial.placement != &placement) others.push_back(trial);
    }
    return !std::equal(colors_.begin(), colors_.end(), paint(others).begin(), looksSame);
  }

  // For an object that reaches the rasteriser.
  void followFragments(Absence& absence) const {
    const Region viewport = subject_.region();
    const Region bounds = boundsOf(absence, viewport);
    Trial alone{absence.placement, writeCoverage, {}, false};
    for (const std::uint32_t coverage :
         subject_.gpu.paint(subject_, bounds, {&alone, 1}, Color(0))) {
      if (coverage != 0) ++absence.pixels;
    }
    if (absence.pixels == 0) return;

    alone.writes = writeColor;
    absence.cause = Cause::Discarded;
    int index = 0;
    for (const Color& color : subject_.gpu.measure(subject_, bounds, {&alone, 1}, false)) {
      const glm::ivec2 at = bounds.corner - viewport.corner +
                            glm::ivec2(index % bounds.size.x, index / bounds.size.x);
      ++index;
      const std::uint32_t owner = owners_[at.y * viewport.size.x + at.x];
      if (!isMarked(color)) continue;
      absence.color = color;
      if (owner == numberOf(*absence.placement)) {
        absence.cause = isFinite(color) ? Cause::SameAsBackground : Cause::NotFinite;
        return;
      }
      absence.cause = Cause::Hidden;
      if (owner > 0 && owner < marks_.size())
        absence.hiddenBy = subject_.frame.placements[owner - 1].object->name;
    }
  }

 private:
  // Whether an object owns any pixel, and whether any of those differs from the background.
  enum class Mark : std::uint8_t { None, Faint, Plain };

  std::size_t numberOf(const Placement& placement) const {
    return &placement - subject_.frame.placements.data() + 1;
  }
  std::vector<std::uint32_t> paint(std::span<const Trial> trials) const {
    return subject_.gpu.paint(subject_, subject_.region(), trials, subject_.frame.background);
  }

  const Subject& subject_;
  std::vector<Trial> trials_;
  std::vector<std::uint32_t> colors_;
  std::vector<std::uint32_t> owners_;
  std::vector<Mark> marks_;
  // With no blending and one rule for depth, a pixel depends on nothing but its owner.
  bool onlyOwnersShow_ = true;
};

}  // namespace

Absences absentObjects(const Subject& subject, const AbsenceSearch& search) {
  Absences absences;
  int redraws = 0;
  const Survey survey(subject);
  for (const Trial& trial : survey.trials()) {
    const Placement& placement = *trial.placement;
    const std::vector<std::string>& names = search.names;
    if (!names.empty() && std::count(names.begin(), names.end(), placement.object->name) == 0)
      continue;
    // A scrubber at its start draws nothing on purpose.
    if (placement.object->upTo == 0 || survey.plainlyShows(placement)) continue;
    if (static_cast<int>(absences.found.size()) >= search.limit) {
      ++absences.unchecked;
      continue;
    }
    Absence absence = followVertices(subject, placement);
    if (absence.cause == Cause::TooSmall) {
      if (!survey.plainlyAbsent(placement)) {
        if (++redraws > search.limit) ++absences.unchecked;
        if (redraws > search.limit || survey.isMissedWhenLeftOut(placement)) continue;
      }
      survey.followFragments(absence);
    }
    absences.found.push_back(absence);
  }
  return absences;
}

}  // namespace glassbox
