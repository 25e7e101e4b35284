#include "glassbox/scene/layout.h"

#include <map>

#include "glassbox/scene/framing.h"

namespace glassbox {
namespace {

struct Box {
  glm::vec2 corner;
  glm::vec2 size;
};

// One of `count` equal cells, in the grid whose cells come nearest to being square.
Box cellOf(int index, int count, glm::vec2 size) {
  glm::vec2 best(0);
  int columns = 1;
  for (int tried = count; tried >= 1; --tried) {
    const glm::vec2 cell = size / glm::vec2(tried, (count + tried - 1) / tried);
    if (std::min(cell.x, cell.y) <= std::min(best.x, best.y)) continue;
    best = cell;
    columns = tried;
  }
  const int row = index / columns;
  // A last row that is not full is centred.
  const int lacking = std::max((row + 1) * columns - count, 0);
  return {glm::vec2(2 * (index % columns) + lacking, 2 * row) * best / 2.0F, best};
}

// A camera that assumes a shape gets the largest box of that shape, so that nothing is stretched.
Box fitted(Box cell, const Camera& camera) {
  const float aspect = lookAtOf(camera).value_or(LookAt()).aspect;
  if (aspect == 0) return cell;
  const glm::vec2 size = glm::min(cell.size, glm::vec2(cell.size.y * aspect, cell.size.x / aspect));
  return {cell.corner + (cell.size - size) / 2.0F, size};
}

// Those that are named trade places, each with its children, so as to come in the order of their
// names. `ranks` has the place among those names that each one goes by, or -1.
void reorder(std::vector<const Placement*>& shown, const std::vector<int>& ranks) {
  std::map<int, std::vector<const Placement*>> families;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (ranks[i] >= 0) families[ranks[i]].push_back(shown[i]);
  }
  std::vector<const Placement*> ordered;
  auto next = families.begin();
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (ranks[i] < 0) {
      ordered.push_back(shown[i]);
    } else if (families[ranks[i]].front() == shown[i]) {
      ordered.insert(ordered.end(), next->second.begin(), next->second.end());
      ++next;
    }
  }
  shown = std::move(ordered);
}

// For a pane that has a list of objects, or a scene that has an order.
std::vector<const Placement*> listedIn(const Pane& pane, const Scene& scene,
                                       std::span<const Placement> placements) {
  struct Branch {
    bool isListed;
    bool isVisible;
    int rank;
  };
  // For the world, and then for each object on the way down to this one.
  std::vector<Branch> branches{{pane.objects == nullptr, true, -1}};
  std::map<std::string_view, int> ranked;
  for (const std::string& name : scene.order) ranked.emplace(name, ranked.size());
  std::vector<const Placement*> shown;
  std::vector<int> ranks;
  for (const Placement& each : placements) {
    branches.resize(each.depth + 1);
    const auto [parentIsListed, parentIsVisible, parentRank] = branches.back();
    const bool isNamed = pane.objects != nullptr && pane.objects->contains(each.object->name);
    const bool isVisible =
        (parentIsVisible && each.object->visible) || (isNamed && pane.texels.x > 0);
    const auto rank = ranked.find(each.object->name);
    branches.push_back(
        {parentIsListed || isNamed, isVisible, rank != ranked.end() ? rank->second : parentRank});
    if (!branches.back().isListed || !isVisible) continue;
    shown.push_back(&each);
    ranks.push_back(branches.back().rank);
  }
  if (!scene.order.empty()) reorder(shown, ranks);
  return shown;
}

// The painter's algorithm, by the origin of each object.
void sortBlended(std::vector<const Placement*>& shown, const Viewport& viewport) {
  std::multimap<float, const Placement*> blended;
  std::erase_if(shown, [&](const Placement* each) {
    const float z = (viewport.eyeFromWorld() * each->worldFromModel[3]).z;
    if (each->object->material->blend) blended.emplace(std::isnan(z) ? 0 : z, each);
    return each->object->material->blend.has_value();
  });
  for (const auto& [z, each] : blended) shown.push_back(each);
}

}  // namespace

const Pane* Layout::find(std::string_view name) const {
  for (const std::vector<Pane>* panes : {&cameras, &passes}) {
    for (const Pane& pane : *panes) {
      if (pane.name == name) return &pane;
    }
  }
  return nullptr;
}

const Pane* Layout::cameraAt(glm::vec2 pixel) const {
  for (auto pane = cameras.rbegin(); pane != cameras.rend(); ++pane) {
    if (pane->viewport.contains(pixel)) return &*pane;
  }
  return nullptr;
}

void layOut(const Scene& scene, std::span<const Placement> placements, glm::vec2 size,
            glm::ivec2 pixels, const Navigate& navigate, Layout& layout) {
  int cells = (scene.cameras.empty() ? 1 : 0) + (scene.outside ? 1 : 0);
  for (const SideCamera& each : scene.cameras) cells += each.viewport ? 0 : 1;
  int cell = 0;
  // The area of the cells that have been taken.
  float shared = 0;
  // An outside view is there to show the scene's own camera, so dragging moves the outside one.
  const auto seenFrom = [&](const Camera& camera, glm::vec2 shape, bool mayMove) {
    if (scene.outside) return camera;
    const Camera framed = scene.keepInView ? backedOff(camera, shape, placements) : camera;
    return mayMove ? navigate(framed) : framed;
  };
  const auto nextViewport = [&](const Camera& camera, std::optional<glm::vec4> shares,
                                bool mayMove) {
    const Box box = shares ? Box{glm::vec2(shares->x, 1 - shares->y - shares->w) * size,
                                 glm::vec2(shares->z, shares->w) * size}
                           : fitted(cellOf(cell++, cells, size), camera);
    if (!shares) shared += box.size.x * box.size.y;
    return Viewport(seenFrom(camera, box.size, mayMove), box.corner, box.size);
  };
  const auto listed = [](const ObjectNames& names) { return names ? &*names : nullptr; };
  const bool navigable = scene.navigable && !scene.outside;

  layout.cameras.clear();
  layout.passes.clear();
  for (const SideCamera& each : scene.cameras) {
    layout.cameras.push_back({each.name, nextViewport(each.camera, each.viewport, each.navigable),
                              each.background, listed(each.objects), each.label,
                              navigable && each.navigable});
  }
  if (scene.cameras.empty()) {
    layout.cameras.push_back({ownCameraName, nextViewport(scene.camera, std::nullopt, true),
                              scene.background, nullptr, scene.outside ? "From the eye" : "",
                              navigable});
  }
  if (scene.outside) {
    const Box box = fitted(cellOf(cell, cells, size), *scene.outside);
    shared += box.size.x * box.size.y;
    layout.cameras.push_back(
        {outsideCameraName, Viewport(navigate(*scene.outside), box.corner, box.size),
         shadeApart(scene.background), nullptr, "From outside", scene.navigable});
  }
  layout.fillsPicture = shared > 0.9999F * size.x * size.y;
  for (const TexturePass& pass : scene.passes) {
    const glm::vec2 shape = pass.size ? glm::vec2(*pass.size) : layout.cameras[0].viewport.size();
    const glm::ivec2 texels = glm::max(glm::ivec2(glm::round(shape * glm::vec2(pixels) / size)), 1);
    layout.passes.push_back(
        {pass.name,
         Viewport(pass.camera.value_or(seenFrom(scene.camera, shape, true)), {0, 0}, shape),
         pass.background, listed(pass.objects), "", false, pass.size.value_or(texels)});
  }
}

std::vector<const Placement*> shownIn(const Pane& pane, const Scene& scene,
                                      std::span<const Placement> placements,
                                      bool (*test)(const Object&)) {
  const auto isWanted = [test](const Placement* each) {
    return test != nullptr ? test(*each->object) : each->object->mesh != nullptr;
  };
  std::vector<const Placement*> shown;
  if (pane.objects == nullptr && scene.order.empty()) {
    if (test == nullptr) shown.reserve(placements.size());
    for (const Placement& each : placements) {
      if (each.isVisible && isWanted(&each)) shown.push_back(&each);
    }
  } else {
    shown = listedIn(pane, scene, placements);
    std::erase_if(shown, std::not_fn(isWanted));
  }
  if (scene.sortsBlended) sortBlended(shown, pane.viewport);
  return shown;
}

}  // namespace glassbox
