#include "glassbox/scene/material.h"

#include <algorithm>
#include <cmath>

namespace glassbox {

std::vector<float> UniformSetting::at(double seconds) const {
  if (!oscillation) return numbers;
  const auto wave = static_cast<float>(std::sin(oscillation->radiansPerSecond * seconds));
  return {oscillation->center + oscillation->amplitude * wave};
}

const PassTexture* Material::passReadBy(std::string_view sampler) const {
  auto found = passTextures.find(sampler);
  if (found == passTextures.end() && !samplers.contains(sampler)) found = passTextures.find("");
  return found != passTextures.end() ? &found->second : nullptr;
}

bool Material::sets(std::string_view uniform) const {
  return std::any_of(uniforms.begin(), uniforms.end(), [uniform](const auto& each) {
    return std::string_view(each.first).substr(0, each.first.find('[')) == uniform;
  });
}

bool Material::oscillates() const {
  return std::any_of(uniforms.begin(), uniforms.end(),
                     [](const auto& uniform) { return uniform.second.oscillation.has_value(); });
}

float Material::pointSize() const {
  constexpr float usual = 6;
  const auto found = uniforms.find("pointSize");
  return found == uniforms.end() || found->second.numbers.empty() ? usual
                                                                  : found->second.numbers[0];
}

Appearance appearanceOf(const Material& material, const MeshPart* part) {
  Appearance appearance{material.texture, material.blend};
  auto& [texture, blend] = appearance;
  if (part != nullptr && !material.texture) {
    texture = part->texture;
    const bool translucent =
        (!material.colorIsGiven && part->color.a < 1) || (texture && texture->translucent);
    if (translucent && !material.blendIsGiven) blend = alphaBlending;
  }
  if (material.hidesClearTexels && texture && texture->bled) texture = texture->bled;
  return appearance;
}

}  // namespace glassbox
