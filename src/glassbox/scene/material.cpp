#include "glassbox/scene/material.h"

#include <cmath>

namespace glassbox {

std::vector<float> UniformSetting::at(double seconds) const {
  if (!oscillation) return numbers;
  const auto wave = static_cast<float>(std::sin(oscillation->radiansPerSecond * seconds));
  return {oscillation->center + oscillation->amplitude * wave};
}

float Material::pointSize() const {
  constexpr float usual = 6;
  const auto found = uniforms.find("pointSize");
  return found == uniforms.end() || found->second.numbers.empty() ? usual
                                                                  : found->second.numbers[0];
}

}  // namespace glassbox
