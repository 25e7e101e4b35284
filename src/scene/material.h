#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/geometry/image.h"
#include "glassbox/scene/color.h"

namespace glassbox {

struct ShaderSource {
  // What messages call it.
  std::string file;
  std::string text;
};

struct ShaderPair {
  ShaderSource vertex;
  ShaderSource fragment;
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

// How a texture is read where it is drawn smaller than it is. Only `Nearest` also changes how it is
// read where it is magnified.
enum class Filter { Nearest, Linear, LinearMipmapNearest, LinearMipmapLinear };
enum class Cull { None, Back, Front };
enum class FrontFace { Anticlockwise, Clockwise };

// The shaders, their inputs, and the fixed-function state of a draw call.
struct Material {
  std::shared_ptr<const ShaderPair> shaders;
  UniformSettings uniforms;
  Color color{1};
  std::shared_ptr<const Image> texture;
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
