#include "glassbox/inspect/invisible.h"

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

// The cause is the latest stage that any primitive gets to, since mending that would show
// something.
Invisible followVertices(TappedScene& scene, const Placement& placement) {
  const Object& object = *placement.object;
  const std::vector<glm::vec4> clips = scene.clipPositions(placement);
  Invisible invisible{object.name, Cause::Degenerate, &placement};
  invisible.formula = formulaOf(placement, scene.viewport(), clips);
  invisible.clipLow = invisible.ndcLow = glm::vec4(std::numeric_limits<float>::infinity());
  invisible.clipHigh = invisible.ndcHigh = -invisible.clipLow;

  for (const Primitive& each : scene.primitivesOf(placement)) {
    const ClipPolygon primitive = inClipSpace(each, clips);
    const Cause fate = fateOf(primitive, each.draw->state.culling);
    if (invisible.primitives++ == 0 || fate > invisible.cause) {
      invisible.cause = fate;
      invisible.affected = 0;
    }
    if (fate == invisible.cause) ++invisible.affected;
    for (int i = 0; i < primitive.count; ++i) {
      const glm::vec4 clip = clips[each.corners[i]];
      if (!isFinite(clip)) continue;
      invisible.clipLow = glm::min(invisible.clipLow, clip);
      invisible.clipHigh = glm::max(invisible.clipHigh, clip);
      if (clip.w <= 0) continue;
      invisible.ndcLow = glm::min(invisible.ndcLow, clip / clip.w);
      invisible.ndcHigh = glm::max(invisible.ndcHigh, clip / clip.w);
    }
  }
  return invisible;
}

// The pixels that an object can cover. Points, lines and corners behind the eye have no such bound.
Region boundsOf(const Invisible& invisible, std::span<const Draw> draws, Region viewport) {
  const bool triangles = std::all_of(draws.begin(), draws.end(), [](const Draw& draw) {
    return cornersPerPrimitive(draw.range.mode) == 3;
  });
  if (!triangles || invisible.clipLow.w <= 0) return viewport;
  const auto pixel = [viewport](glm::vec2 ndc, float margin) {
    const glm::vec2 size(viewport.size);
    return glm::ivec2(glm::clamp((ndc + 1.0F) / 2.0F * size + margin, glm::vec2(0), size));
  };
  const glm::ivec2 low = pixel(invisible.ndcLow, -1);
  return {viewport.corner + low, pixel(invisible.ndcHigh, 2) - low};
}

// The whole scene, drawn into a colour buffer and into an ID buffer.
class SceneBuffers {
 public:
  SceneBuffers(TappedScene& scene, Color background)
      : scene_(scene),
        background_(background),
        replays_(scene.replayAll(writeColor)),
        colors_(paint(replays_)),
        ids_(scene.objectIds(scene.region())),
        marks_(scene.placements().size() + 1, Mark::None) {
    const std::uint32_t cleared = scene.paint({}, {}, background_).front();
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      if (ids_[i].id >= marks_.size() || marks_[ids_[i].id] == Mark::Plain) continue;
      marks_[ids_[i].id] = looksSame(colors_[i], cleared) ? Mark::Faint : Mark::Plain;
    }
    for (const Replay& replay : replays_) {
      const auto testsDepth = [&scene](const Replay& each) {
        return scene.drawsOf(*each.placement).front().state.depth.has_value();
      };
      idDecidesColor_ &=
          !blends(*replay.placement) && testsDepth(replay) == testsDepth(replays_[0]);
    }
  }

  const std::vector<Replay>& replays() const { return replays_; }

  bool surelyShows(const Placement& placement) const {
    return marks_[idOf(placement)] == Mark::Plain && !blends(placement);
  }

  bool surelyInvisible(const Placement& placement) const {
    return idDecidesColor_ && marks_[idOf(placement)] == Mark::None;
  }

  // It may still be a silhouette, or be seen through something else.
  bool isMissedWhenLeftOut(const Placement& placement) const {
    std::vector<Replay> others;
    for (const Replay& replay : replays_) {
      if (replay.placement != &placement) others.push_back(replay);
    }
    return !std::equal(colors_.begin(), colors_.end(), paint(others).begin(), looksSame);
  }

  // For an object that reaches the rasteriser.
  void followFragments(Invisible& invisible) const {
    const Region viewport = scene_.region();
    const Region bounds = boundsOf(invisible, scene_.drawsOf(*invisible.placement), viewport);
    Replay alone{invisible.placement, writeCoverage, {}, false};
    for (const std::uint32_t coverage : scene_.paint(bounds, {&alone, 1}, Color(0))) {
      if (coverage != 0) ++invisible.pixels;
    }
    if (invisible.pixels == 0) return;

    alone.writes = writeColor;
    invisible.cause = Cause::Discarded;
    int index = 0;
    for (const Color& color : scene_.measure(bounds, {&alone, 1}, false)) {
      const glm::ivec2 at = bounds.corner - viewport.corner +
                            glm::ivec2(index % bounds.size.x, index / bounds.size.x);
      ++index;
      const std::uint32_t id = ids_[at.y * viewport.size.x + at.x].id;
      if (!isMarked(color)) continue;
      invisible.color = color;
      if (id == idOf(*invisible.placement)) {
        invisible.cause = isFinite(color) ? Cause::SameAsBackground : Cause::NotFinite;
        return;
      }
      invisible.cause = Cause::Hidden;
      if (id > 0 && id < marks_.size())
        invisible.hiddenBy = scene_.placements()[id - 1].object->name;
    }
  }

 private:
  // Whether an object owns any pixel, and whether any of those differs from the background.
  enum class Mark : std::uint8_t { None, Faint, Plain };

  bool blends(const Placement& placement) const {
    const std::vector<Draw>& draws = scene_.drawsOf(placement);
    return std::any_of(draws.begin(), draws.end(),
                       [](const Draw& each) { return each.state.blend.has_value(); });
  }
  std::size_t idOf(const Placement& placement) const {
    return &placement - scene_.placements().data() + 1;
  }
  std::vector<std::uint32_t> paint(std::span<const Replay> replays) const {
    return scene_.paint(scene_.region(), replays, background_);
  }

  TappedScene& scene_;
  Color background_;
  std::vector<Replay> replays_;
  std::vector<std::uint32_t> colors_;
  std::vector<ObjectId> ids_;
  std::vector<Mark> marks_;
  // With no blending and one rule for depth, a pixel depends only on the object whose ID it has.
  bool idDecidesColor_ = true;
};

}  // namespace

InvisibleObjects findInvisibleObjects(TappedScene& scene, Color background,
                                      const InvisibleSearch& search) {
  InvisibleObjects result;
  int redraws = 0;
  const SceneBuffers buffers(scene, background);
  for (const Replay& replay : buffers.replays()) {
    const Placement& placement = *replay.placement;
    const std::vector<std::string>& names = search.names;
    if (!names.empty() && std::count(names.begin(), names.end(), placement.object->name) == 0)
      continue;
    // A scrubber at its start draws nothing on purpose.
    if (placement.object->upTo == 0 || buffers.surelyShows(placement)) continue;
    if (static_cast<int>(result.found.size()) >= search.limit) {
      ++result.unchecked;
      continue;
    }
    Invisible invisible = followVertices(scene, placement);
    if (invisible.cause == Cause::TooSmall) {
      if (!buffers.surelyInvisible(placement)) {
        if (++redraws > search.limit) ++result.unchecked;
        if (redraws > search.limit || buffers.isMissedWhenLeftOut(placement)) continue;
      }
      buffers.followFragments(invisible);
    }
    result.found.push_back(invisible);
  }
  return result;
}

}  // namespace glassbox
