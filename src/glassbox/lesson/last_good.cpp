#include "glassbox/lesson/last_good.h"

#include <array>
#include <utility>

namespace glassbox {
namespace {

std::array<Layer, 3> fallbacksOf(const Layer& layer, const Built& failed,
                                 const SharedResources& shared) {
  const Layer good = layer.lastGood ? *layer.lastGood : Layer();
  Layer withGoodShaders = layer;
  for (const auto& [name, patch, offset] : layer.objects.members()) {
    const Object* object = failed.readable ? findShaded(failed.scene, name) : nullptr;
    const ProgramInterface* program = object != nullptr ? programOf(*object, shared) : nullptr;
    if (program != nullptr && !program->linked())
      withGoodShaders.objects =
          withGoodShaders.objects.with(name, patch.with("shaders", good.objects[name]["shaders"]));
  }
  return {withGoodShaders, good, Layer()};
}

}  // namespace

LastGood buildLastGood(const std::shared_ptr<const SceneFile>& source, std::size_t step,
                       Layers layers, const Built& failed, const Json& onScreen,
                       const BuildFiles& files) {
  Json tried = failed.document;
  for (std::size_t i = layers.size(); !failed.drawable && i-- > 0;) {
    const std::array<Layer, 3> fallbacks = fallbacksOf(layers[i], failed, files.shared);
    for (const Layer& fallback : fallbacks) {
      layers[i] = fallback;
      const bool onlyShaders = i + 1 == layers.size() && &fallback == &fallbacks.front();
      const Json patches = onlyShaders ? fallback.objects : Json();
      LayeredStep layered = layOver(source, step, layers, failed, files);
      if (layered.document == onScreen) return {{}, patches};
      if (std::exchange(tried, layered.document) == layered.document) continue;
      Built built = build(std::move(layered), files);
      if (built.drawable || !built.missing.empty()) return {std::move(built), patches};
    }
  }
  return {};
}

}  // namespace glassbox
