#include "glassbox/inspect/render_targets.h"

#include <algorithm>

namespace glassbox::inspect {
namespace {

bool readsTexture(const DrawList& list, const Pass& pass, int id) {
  for (const Draw& draw : pass.draws.of(list.draws)) {
    for (const TextureUnit& unit : draw.textures.of(list.textures)) {
      if (unit.texture.id == id) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<int> passThatDrew(const DrawList& list, int pass, const Texture& texture, int layer) {
  const Attachment image{texture, layer};
  const auto isIt = [&image](const Attachment& each) { return each.isSameImage(image); };
  for (int number = pass - 1; number >= 0 && texture.id != 0; --number) {
    const Pass& earlier = list.passes[number];
    const Target& target = earlier.target;
    if (earlier.copy && isIt(earlier.copy->to)) {
      if (target.isCanvas()) return std::nullopt;
      return passThatDrew(list, number, target.first().texture, target.first().layer);
    }
    const bool drawsIt = std::any_of(target.colors.begin(), target.colors.end(), isIt) ||
                         (target.depth && isIt(*target.depth));
    if (drawsIt && earlier.draws.count > 0) return number;
  }
  return std::nullopt;
}

DrawingBuffer canvasLike(const DrawList& list, const Target& target) {
  if (target.isCanvas()) return list.canvas;
  return {target.size(), true, target.depth.has_value(), target.hasStencil, true, glm::vec3(0)};
}

DrawList withTargetAsCanvas(const DrawList& list, int pass) {
  const Target& target = list.passes[pass].target;
  if (target.isCanvas()) return list;
  DrawList view = list;
  view.canvas = canvasLike(list, target);
  view.passes.resize(pass + 1);

  // The old canvas becomes a texture if anything is copied from it, and is otherwise left out.
  const bool isCopied = std::any_of(view.passes.begin(), view.passes.end(), [](const Pass& each) {
    return each.copy && each.target.isCanvas();
  });
  const glm::ivec3 size(list.canvas.size, 1);
  const Target oldCanvas{{{{.size = size, .id = -1}}},
                         Attachment{{.format = TexelFormat::Depth32F, .size = size, .id = -2}},
                         list.canvas.hasStencil};
  bool isInRun = true;
  for (int number = pass; number >= 0; --number) {
    Pass& each = view.passes[number];
    const bool isOwn = !each.target.isCanvas() && each.target.first().isSameImage(target.first());
    // What was drawn before a clear, or before the target was last read, stays off screen.
    isInRun &= number == pass || !readsTexture(list, each, target.first().texture.id);
    if (each.target.isCanvas()) {
      each.target = oldCanvas;
      if (!isCopied) each = {.target = {{{{.size = {1, 1, 1}, .id = -1}}}}};
    } else if (isOwn && isInRun) {
      each.target = {};
      isInRun = !each.clear.color || each.scissor;
    }
  }
  return view;
}

}  // namespace glassbox::inspect
