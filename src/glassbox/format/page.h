#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/format/patch.h"

// What is shown beside a step's picture: its text, controls, read-outs and listings.#include "glassbox/math/color.h"

namespace glassbox {

enum class ControlType { Slider, Switch, Choice, Scrubber, Button };

// What a button can do. Everything else that a control does is a patch to the scene file.
enum class Action { TumbleAbout, HoldTumble, HoldBounce, Turn, Shuffle, AddVertex, RemoveVertex };

struct Option {
  std::string label;
  Json patch;
};

struct Control {
  std::string name;
  ControlType type = ControlType::Button;
  // As the file spells them. The value at the first is the one that the control shows.
  std::vector<std::string> sets;

  // For a slider.
  double low = 0;
  double high = 1;
  double step = 0;
  bool logarithmic = false;
  std::string unit;

  // For a choice. A switch has two: off, then on.
  std::vector<Option> options;

  // For a button.
  Action action = Action::Shuffle;
  std::string of;
  int axis = 0;
  double by = 0;
  std::string key;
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
  // Of a body or a coordinate system.
  LocalMatrix,
  WorldMatrix,
  Pose,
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
  std::string of;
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
  std::vector<Control> controls;
  std::vector<Readout> readouts;
  // Paths to the shaders and data to list.
  std::vector<std::string> code;
};

// The scene file with `patch` merged in at each place that the control sets.
Json withControlSet(const Json& scene, const Control& control, const Json& patch);

// The value at the first of those places.
const Json& controlledValue(const Json& scene, const Control& control);

// The option that would change nothing, or null.
const Option* chosenOption(const Json& scene, const Control& control);

}  // namespace glassbox
