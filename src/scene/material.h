#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/geometry/image.h"
#include "glassbox/scene/color.h"
#include "glassbox/scene/role.h"

namespace glassbox {

struct ShaderSource {
  // What messages call it.
  std::string file;
  std::string text;
  // The user gave only the other stage, so this one is to be written to suit it.
  bool automatic = false;
};

struct ShaderPair {
  ShaderSource vertex;
  ShaderSource fragment;
  // Makes an automatic vertex shader stretch the square over the whole picture.
  bool fillsPicture = false;
};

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

  std::vector<float> at(double seconds) const;
};

using UniformSettings = std::map<std::string, UniformSetting, std::less<>>;

// One picture, or the six faces of a cube map.
using Pictures = std::vector<std::shared_ptr<const Image>>;

// How a texture is read where it is drawn smaller than it is. Only `Nearest` also changes how it is
// read where it is magnified.
enum class Filter { Nearest, Linear, LinearMipmapNearest, LinearMipmapLinear };
enum class Cull { None, Back, Front };
enum class FrontFace { Anticlockwise, Clockwise };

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
  Filter filter = Filter::LinearMipmapLinear;
  Cull cull = Cull::None;
  FrontFace frontFace = FrontFace::Anticlockwise;
  bool depthTest = true;

  // For a triangle whose corners run this way on the screen.
  bool isFront(bool anticlockwise) const {
    return anticlockwise == (frontFace == FrontFace::Anticlockwise);
  }
  bool culls(bool anticlockwise) const {
    return cull == (isFront(anticlockwise) ? Cull::Front : Cull::Back);
  }

  // In CSS pixels, for picking. Shaders read the same number from the `pointSize` uniform.
  float pointSize() const;
};

}  // namespace glassbox
