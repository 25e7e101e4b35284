#include "glassbox/inspect/pixel_history.h"

#include "glassbox/inspect/blending.h"

namespace glassbox {
namespace {

using Fate = Fragment::Fate;

glm::vec4 runAlone(TappedScene& scene, const Fragment& fragment, glm::ivec2 pixel, int writes,
                   bool depthTest) {
  const Replay replay{fragment.placement, writes, glm::vec4(1),
                      depthTest,          false,  &fragment.primitive};
  return scene.measure({pixel}, {&replay, 1}, true).front();
}

// Puts one primitive through GL's tests in GL's order. False if it misses the pixel after all.
bool testOnGpu(TappedScene& scene, glm::ivec2 pixel, Fragment& fragment) {
  const glm::vec4 coverage = readFragment(scene, fragment, pixel, writeCoverage);
  if (!isMarked(coverage)) return false;
  fragment.depth = coverage.x;
  const Cull side = coverage.y > 0 ? Cull::Front : Cull::Back;
  if (fragment.clip.count == 3 && fragment.primitive.draw->state.culling.cull == side) {
    fragment.fate = Fate::Culled;
    return true;
  }
  fragment.color = readFragment(scene, fragment, pixel, writeColor);
  if (!isMarked(fragment.color)) {
    fragment.fate = Fate::Discarded;
  } else if (!isMarked(runAlone(scene, fragment, pixel, writeTag, true))) {
    fragment.fate = Fate::Depth;
  }
  return true;
}

bool leftAMark(const Fragment& fragment) {
  return fragment.fate == Fate::Shown || fragment.fate == Fate::Blended;
}

void drawOver(std::vector<Fragment>& earlier, const RenderState& state) {
  for (Fragment& under : earlier) {
    if (!leftAMark(under)) continue;
    const bool byDepth = state.depth && under.primitive.draw->state.depth;
    under.fate = state.blend ? Fate::Blended : byDepth ? Fate::Depth : Fate::Overdrawn;
  }
}

}  // namespace

glm::vec4 readFragment(TappedScene& scene, const Fragment& fragment, glm::ivec2 pixel, int writes) {
  return runAlone(scene, fragment, pixel, writes, false);
}

std::vector<Fragment> fragmentsAt(TappedScene& scene, glm::ivec2 pixel) {
  std::vector<Fragment> fragments;
  // Clears the depth, which the fragments then build up one by one.
  scene.measure({pixel}, {}, false);
  for (const Replay& replay : scene.replayAll(writeColor)) {
    const Placement& placement = *replay.placement;
    const std::vector<glm::vec4> clips = scene.clipPositions(placement);
    std::vector<glm::vec4> sizes;

    int number = 0;
    for (const Primitive& primitive : scene.primitivesOf(placement)) {
      const bool isPoint = primitive.cornerCount() == 1;
      if (isPoint && sizes.empty())
        sizes = scene.shadeVertices(placement, pointSizeTap, 0, static_cast<int>(clips.size()));
      Fragment fragment{&placement, number++, primitive, inClipSpace(primitive, clips)};
      // Geometry only narrows the search. The GPU decides.
      const std::optional<glm::vec3> weights = weightsAt(
          fragment.clip, pixel, scene.region(), isPoint ? sizes[primitive.corners[0]].x : 0);
      if (!weights || !testOnGpu(scene, pixel, fragment)) continue;
      fragment.weights = *weights;
      if (fragment.fate == Fate::Shown) drawOver(fragments, primitive.draw->state);
      fragments.push_back(fragment);
    }
  }
  return fragments;
}

Color colorAfter(std::span<const Fragment> fragments, Color background) {
  Color color = background;
  for (const Fragment& fragment : fragments) {
    if (!leftAMark(fragment)) continue;
    color = {blendInto(color, fragment.color, fragment.primitive.draw->state.blend),
             saturated(fragment.color).a};
  }
  return color;
}

std::vector<glm::vec4> watchObject(TappedScene& scene, const Placement& placement, int tap) {
  std::vector<Replay> replays = scene.replayAll(writeTag);
  for (Replay& replay : replays) {
    replay.tag = glm::vec4(unmarked);
    if (replay.placement == &placement) replay.writes = tap;
  }
  return scene.measure({{0, 0}, scene.canvas().pixels}, replays, false);
}

}  // namespace glassbox
