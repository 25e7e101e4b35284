#include "glassbox/inspect/pixel_history.h"

namespace glassbox {
namespace {

using Fate = Fragment::Fate;

glm::vec4 runAlone(const Subject& subject, const Fragment& fragment, glm::ivec2 pixel, int writes,
                   bool depthTest) {
  const Trial trial{fragment.placement, writes, glm::vec4(1), depthTest, false, &fragment.corners};
  return subject.gpu.measure(subject, {pixel}, {&trial, 1}, true).front();
}

// Puts one primitive through GL's tests in GL's order. False if it misses the pixel after all.
bool testOnGpu(const Subject& subject, glm::ivec2 pixel, Fragment& fragment) {
  const glm::vec4 coverage = readFragment(subject, fragment, pixel, writeCoverage);
  if (!isMarked(coverage)) return false;
  fragment.depth = coverage.x;
  const Cull side = coverage.y > 0 ? Cull::Front : Cull::Back;
  if (fragment.clip.count == 3 && fragment.placement->object->material.culling.cull == side) {
    fragment.fate = Fate::Culled;
    return true;
  }
  fragment.color = readFragment(subject, fragment, pixel, writeColor);
  if (!isMarked(fragment.color)) {
    fragment.fate = Fate::Discarded;
  } else if (!isMarked(runAlone(subject, fragment, pixel, writeTag, true))) {
    fragment.fate = Fate::Depth;
  }
  return true;
}

void drawOver(std::vector<Fragment>& earlier, const Material& material) {
  for (Fragment& under : earlier) {
    if (under.fate != Fate::Shown && under.fate != Fate::Blended) continue;
    const bool byDepth = material.depthTest && under.placement->object->material.depthTest;
    under.fate = material.color.a < 1 ? Fate::Blended : byDepth ? Fate::Depth : Fate::Overdrawn;
  }
}

}  // namespace

glm::vec4 readFragment(const Subject& subject, const Fragment& fragment, glm::ivec2 pixel,
                       int writes) {
  return runAlone(subject, fragment, pixel, writes, false);
}

std::vector<Fragment> fragmentsAt(const Subject& subject, glm::ivec2 pixel) {
  std::vector<Fragment> fragments;
  // Clears the depth, which the fragments then build up one by one.
  subject.gpu.measure(subject, {pixel}, {}, false);
  for (const Trial& trial : wholeScene(subject, writeColor)) {
    const Placement& placement = *trial.placement;
    const Object& object = *placement.object;
    const Mesh& mesh = *object.mesh;
    const std::vector<glm::vec4> clips = clipPositions(subject, placement);
    const std::vector<glm::vec4> sizes = subject.gpu.shadeVertices(
        subject, placement, pointSizeTap, 0, mesh.mode == Mode::Points ? mesh.vertexCount() : 0);

    int number = 0;
    for (const Corners& corners : assemble(mesh, object.upTo)) {
      Fragment fragment{&placement, number++, corners, primitiveOf(mesh, corners, clips)};
      // Geometry only narrows the search. The GPU decides.
      const std::optional<glm::vec3> weights = weightsAt(fragment.clip, pixel, subject.region(),
                                                         sizes.empty() ? 0 : sizes[corners[0]].x);
      if (!weights || !testOnGpu(subject, pixel, fragment)) continue;
      fragment.weights = *weights;
      if (fragment.fate == Fate::Shown) drawOver(fragments, object.material);
      fragments.push_back(fragment);
    }
  }
  return fragments;
}

std::vector<glm::vec4> watchObject(const Subject& subject, const Placement& placement, int tap) {
  std::vector<Trial> trials = wholeScene(subject, writeTag);
  for (Trial& trial : trials) {
    trial.tag = glm::vec4(unmarked);
    if (trial.placement == &placement) trial.writes = tap;
  }
  return subject.gpu.measure(subject, {{0, 0}, subject.frame.canvas.pixels}, trials, false);
}

std::optional<Pick> pickDrawn(const Subject& subject, glm::ivec2 pixel, float slack) {
  const std::vector<Placement>& placements = subject.frame.placements;
  for (const Placement& each : placements) {
    if (each.object->mesh && subject.gpu.tapped(*each.object) == nullptr) return std::nullopt;
  }
  // A line is one pixel wide, which nobody could hit, so one that shows close by is taken first.
  const int reach = static_cast<int>(std::max(3.0F, slack) * subject.frame.canvas.pixelRatio().x);
  const glm::ivec2 corner = glm::max(pixel - reach, 0);
  const Region patch{corner, glm::min(pixel + reach + 1, subject.frame.canvas.pixels) - corner};

  Pick best{nullptr, pixel};
  const int besideAnyLine = 2 * reach * reach + 1;
  int bestRank = 2 * besideAnyLine;
  int index = 0;
  for (const std::uint32_t owner : owners(subject, patch)) {
    const glm::ivec2 at = corner + glm::ivec2(index % patch.size.x, index / patch.size.x);
    ++index;
    if (owner == 0 || owner > placements.size()) continue;
    const Placement& placement = placements[owner - 1];
    const bool isLine = cornersPerPrimitive(placement.object->mesh->mode) == 2;
    const glm::ivec2 gap = at - pixel;
    const int rank = gap.x * gap.x + gap.y * gap.y + (isLine ? 0 : besideAnyLine);
    if (rank >= bestRank || (!isLine && at != pixel && slack == 0)) continue;
    best = {&placement, at};
    bestRank = rank;
  }
  return best;
}

}  // namespace glassbox
