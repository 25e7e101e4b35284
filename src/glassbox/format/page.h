#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/format/exercise.h"
#include "glassbox/format/patch.h"
#include "glassbox/math/color.h"
#include "glassbox/scene/mark.h"

// What is shown beside a step's picture: its text, controls, read-outs, listings and exercise.
namespace glassbox {

enum class ControlType { Slider, Switch, Choice, Scrubber, Button, Color, Order, Point, Direction };

// What a button can do. Everything else that a control does is a patch to the scene file.
enum class Action { TumbleAbout, HoldTumble, HoldBounce, Turn, Shuffle, AddVertex, RemoveVertex };

struct Option {
  std::string label;
  Json patch;
};

// The knob by which a control is dragged in the picture.
struct Handle {
  // For a slider: the mark that is dragged.
  std::string mark{};
  // The rest are for a point or a direction. Its value is in the coordinates of `in`.
  std::string in{};
  // Where a direction starts, and how long it is drawn.
  Term from{};
  std::optional<float> length{};
  // The axis along which it does not move. Otherwise it moves across the line of sight.
  std::optional<int> fixedAxis{};
  Color color{1};
  std::vector<std::string> seenBy{};
};

struct Control {
  std::string name{};
  ControlType type = ControlType::Button;
  // As the file spells them. The value at the first is the one that the control shows.
  std::vector<std::string> sets{};

  // For a slider.
  double low = 0;
  double high = 1;
  double step = 0;
  bool logarithmic = false;
  std::string unit{};

  // For a choice. A switch has two: off, then on.
  std::vector<Option> options{};

  std::optional<Handle> handle{};
  // For a point or a direction: a slider for each of x, y and z. One with no `sets` stays at 0.
  std::vector<Control> coordinates{};

  // For a button.
  Action action = Action::Shuffle;
  std::string of{};
  int axis = 0;
  double by = 0;
  std::string key{};
};

enum class Reading {
  // Of an object.
  ModelMatrix,
  ViewMatrix,
  ProjectionMatrix,
  MvpMatrix,
  Vertices,
  VertexBuffer,
  Attributes,
  Uniforms,
  Program,
  Primitives,
  Facing,
  Angles,
  Bounce,
  Mesh,
  Determinant,
  Rotation,
  Coverage,
  // Of a body or a coordinate system.
  LocalMatrix,
  WorldMatrix,
  Pose,
  // Of marks.
  Marks,
  Spaces,
  // Of the whole scene.
  Calls,
  Counts,
  Tree,
  Stack,
  Pick,
};

struct Readout {
  std::string name;
  Reading shows = Reading::Counts;
  std::string of{};
  // The marks that it lists, or the one at the pixel that it is about.
  std::vector<std::string> marks{};
  // The camera or the pass whose matrices it uses. Empty for the first.
  std::string camera{};
  // Of a matrix.
  std::vector<Color> rowColors{};
  std::vector<Color> columnColors{};
};

// A question to answer before trying something.
struct Prediction {
  std::string question;
  std::vector<std::string> options;
  std::string answer;
  std::string because;
  // Control names and the values to give them, once the student has answered.
  Json show;
};

struct Page {
  std::string text;
  // What the text and the prediction refer to: pictures, with whether each has loaded; and the
  // colours of things in the scene, by their names.
  std::map<std::string, bool> pictures;
  std::map<std::string, Color, std::less<>> colors;
  std::optional<Prediction> prediction;
  std::optional<Exercise> exercise;
  std::vector<Control> controls;
  std::vector<Readout> readouts;
  // Paths to the shaders and data to list.
  std::vector<std::string> code;
};

// The scene file with `patch` merged in at each place that the control sets.
Json withControlSet(const Json& scene, const Control& control, const Json& patch);

// The value at the first of those places.
const Json& controlledValue(const Json& scene, const Control& control);

// Whether two lists have the same entries, in any order.
bool isReordering(const Json& list, const Json& of);

// The option that would change nothing, or null.
const Option* chosenOption(const Json& scene, const Control& control);

}  // namespace glassbox
