#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/base/image.h"
#include "glassbox/draw/render_state.h"
#include "glassbox/draw/texture.h"
#include "glassbox/glsl/shader_pair.h"
#include "glassbox/math/color.h"
#include "glassbox/scene/role.h"

namespace glassbox {

// center + amplitude * sin(radiansPerSecond * t)
struct Oscillation {
  float center = 0;
  float amplitude = 1;
  double radiansPerSecond = 1;
};

// What a scene file gives a uniform. Its GLSL type is known only once the shaders are linked.
struct UniformSetting {
  std::vector<float> numbers;
  // A colour suits a vec3 as well as a vec4.
  bool isColor = false;
  std::optional<Oscillation> oscillation;
  // Where it is written. Objects that inherit one value have the same offset.
  int offset = 0;

  std::vector<float> at(double seconds) const;
};

using UniformSettings = std::map<std::string, UniformSetting, std::less<>>;

// One picture, or the six faces of a cube map.
using Pictures = std::vector<std::shared_ptr<const Image>>;

// The shaders, their inputs, and the fixed-function state of a draw call.
struct Material {
  std::shared_ptr<const ShaderPair> shaders;
  UniformSettings uniforms;
  // Overrules what the names of shader inputs mean.
  std::map<std::string, Role, std::less<>> bindings;
  Color color{1};
  // For every 2D sampler that has no entry in `samplers`.
  std::shared_ptr<const Image> texture;
  std::map<std::string, std::shared_ptr<const Pictures>, std::less<>> samplers;
  // For minification. Only `Nearest` also changes how a texture is magnified.
  Filter filter = Filter::LinearMipmapLinear;
  Culling culling;
  bool depthTest = true;
  // Empty where blending is off.
  std::optional<BlendFunction> blend;

  // In CSS pixels. Shaders read the same number from the `pointSize` uniform.
  float pointSize() const;
};

}  // namespace glassbox
