#pragma once

#include <optional>
#include <string>
#include <vector>

#include <glm/glm.hpp>
#include "glassbox/math/color.h"

namespace glassbox {

// A place or a direction: three numbers, or else the name of something that has one.
struct Term {
  glm::vec3 numbers{0};
  std::string name{};
};

// Something that is drawn to explain a 3D scene, and follows what it is about.
struct Mark {
  enum class Type { Point, Arrow, Line, Angle, Label, Grid, Frustum, Trail };
  // How an arrow's `terms` give its direction.
  enum class Aim { To, Along, Towards, AwayFrom, Normal, Halfway, Reflect, Cross };

  std::string name;
  Type type = Type::Point;
  // The object or the camera in whose coordinates its numbers are. Empty for the world.
  std::string in;
  // Where it is. An arrow's tail, an angle's corner, a grid's first corner, or the point that
  // leaves a trail. A label with no place is a caption.
  std::optional<Term> at;
  Aim aim = Aim::To;
  // What an arrow aims by, a line's places, an angle's two sides and its axis, or a grid's opposite
  // corner.
  std::vector<Term> terms;
  // An arrow's length, an angle's radius, or the spacing of a grid.
  std::optional<float> length;
  // The camera of a frustum, or the rasterised object whose samples a grid shows.
  std::string of;

  std::string label;
  // Whether the label is followed by its coordinates, or its degrees.
  bool showsValue = false;
  Color color{1};
  // In CSS pixels, in a picture of the usual size.
  float width = 3;
  bool dashed = false;
  bool closed = false;
  // Whether it shows through objects.
  bool onTop = true;
  bool visible = true;
  // The cameras that show it. Empty for all.
  std::vector<std::string> seenBy;
};

}  // namespace glassbox
