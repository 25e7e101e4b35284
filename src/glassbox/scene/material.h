#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <array>
#include "glassbox/base/image.h"
#include "glassbox/draw/render_state.h"
#include "glassbox/draw/texture.h"
#include "glassbox/geometry/mesh.h"
#include "glassbox/glsl/shader_pair.h"
#include "glassbox/math/color.h"
#include "glassbox/scene/light.h"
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
  // With a `camera`, it has the value that this role has for the camera or the pass of that name.
  std::string camera;
  Role role = Role::None;
  // Where it is written, and whether that is in the scene and not in the object.
  int offset = 0;
  bool isInherited = false;

  std::vector<float> at(double seconds) const;
};

using UniformSettings = std::map<std::string, UniformSetting, std::less<>>;

// One picture, or the six faces of a cube map.
using Pictures = std::vector<std::shared_ptr<const Image>>;

// What an earlier pass has drawn.
struct PassTexture {
  // Its place among the scene's passes.
  int pass = 0;
  bool isDepth = false;
};

// The shaders, their inputs, and the fixed-function state of a draw call. Objects that differ only
// in their places and their colours share one.
struct Material {
  std::shared_ptr<const ShaderPair> shaders;
  // Whether they are those of a built-in shading.
  bool isStandard = false;
  UniformSettings uniforms;
  // Null if the scene has none.
  std::shared_ptr<const Lights> lights;
  // Overrules what the names of shader inputs mean.
  std::map<std::string, Role, std::less<>> bindings;
  // Whether the scene gives the object a colour, which then overrules those of a model's materials.
  bool colorIsGiven = false;
  // For every 2D sampler that has no entry in `samplers`.
  std::shared_ptr<const Image> texture;
  std::map<std::string, std::shared_ptr<const Pictures>, std::less<>> samplers;
  // By sampler. The one with no name takes the place of `texture`.
  std::map<std::string, PassTexture, std::less<>> passTextures;
  // The names in those two, each with the offset at which it is written.
  std::vector<std::pair<int, std::string>> writtenSamplers;
  // For minification. Only `Nearest` also changes how a texture is magnified.
  Filter filter = Filter::LinearMipmapLinear;
  // Along u, and along v. Unless this is given, a picture repeats, and a pass is clamped.
  std::optional<std::array<Wrap, 2>> wrap;
  Culling culling;
  bool depthTest = true;
  DepthTest depth{Comparison::LessOrEqual};
  // Empty where blending is off.
  std::optional<BlendFunction> blend;
  // If the scene does not say how to blend, each part of a model blends if it has an alpha below 1.
  bool blendIsGiven = false;
  // Whether only alpha decides how much of a texel shows. Then clear texels may be given any
  // colour.
  bool hidesClearTexels = false;

  // Null if that sampler reads no pass.
  const PassTexture* passReadBy(std::string_view sampler) const;

  // Whether the scene gives that uniform a value, or one of its elements.
  bool sets(std::string_view uniform) const;
  // Whether one of its uniforms changes with time.
  bool oscillates() const;

  // In CSS pixels. Shaders read the same number from the `pointSize` uniform.
  float pointSize() const;
};

// What can differ between the draw calls of one object.
struct Appearance {
  // For every 2D sampler that has no entry in the material's `samplers`. Null means plain white.
  std::shared_ptr<const Image> texture;
  std::optional<BlendFunction> blend;
};

// `part` is null for a mesh that has none.
Appearance appearanceOf(const Material& material, const MeshPart* part);

}  // namespace glassbox
