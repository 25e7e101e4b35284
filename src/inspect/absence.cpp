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

// The whole scene, drawn once for its colours and once for who owns each pixel.
class Survey {
 public:
  explicit Survey(const Subject& subject)
      : subject_(subject),
        trials_(wholeScene(subject, writeColor)),
        colors_(paint(trials_)),
        owners_(owners(subject, subject.region())),
        standsOut_(subject.frame.placements.size() + 1) {
    const std::uint32_t background =
        subject.gpu.paint(subject, {}, {}, subject.frame.background).front();
    for (std::size_t i = 0; i < owners_.size(); ++i) {
      if (owners_[i] < standsOut_.size() && !looksSame(colors_[i], background))
        standsOut_[owners_[i]] = 1;
    }
  }

  const std::vector<Trial>& trials() const { return trials_; }

  bool plainlyShows(const Placement& placement) const {
    return standsOut_[numberOf(placement)] != 0 && placement.object->material.color.a >= 1;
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
    Trial alone{absence.placement, writeCoverage, {}, false};
    for (const std::uint32_t coverage : paint({&alone, 1}, Color(0))) {
      if (coverage != 0) ++absence.pixels;
    }
    if (absence.pixels == 0) return;

    alone.writes = writeColor;
    absence.cause = Cause::Discarded;
    std::size_t index = 0;
    for (const Color& color :
         subject_.gpu.measure(subject_, subject_.region(), {&alone, 1}, false)) {
      const std::uint32_t owner = owners_[index++];
      if (!isMarked(color)) continue;
      absence.color = color;
      if (owner == numberOf(*absence.placement)) {
        absence.cause = isFinite(color) ? Cause::SameAsBackground : Cause::NotFinite;
        return;
      }
      absence.cause = Cause::Hidden;
      if (owner > 0 && owner < standsOut_.size())
        absence.hiddenBy = subject_.frame.placements[owner - 1].object->name;
    }
  }

 private:
  std::size_t numberOf(const Placement& placement) const {
    return &placement - subject_.frame.placements.data() + 1;
  }
  std::vector<std::uint32_t> paint(std::span<const Trial> trials, Color background) const {
    return subject_.gpu.paint(subject_, subject_.region(), trials, background);
  }
  std::vector<std::uint32_t> paint(std::span<const Trial> trials) const {
    return paint(trials, subject_.frame.background);
  }

  const Subject& subject_;
  std::vector<Trial> trials_;
  std::vector<std::uint32_t> colors_;
  std::vector<std::uint32_t> owners_;
  std::vector<std::uint32_t> standsOut_;
};

}  // namespace

std::vector<Absence> absentObjects(const Subject& subject) {
  std::vector<Absence> absences;
  const Survey survey(subject);
  for (const Trial& trial : survey.trials()) {
    const Placement& placement = *trial.placement;
    // A scrubber at its start draws nothing on purpose.
    if (placement.object->upTo == 0 || survey.plainlyShows(placement)) continue;
    Absence absence = followVertices(subject, placement);
    if (absence.cause == Cause::TooSmall) {
      if (survey.isMissedWhenLeftOut(placement)) continue;
      survey.followFragments(absence);
    }
    absences.push_back(absence);
  }
  return absences;
}

}  // namespace glassbox
