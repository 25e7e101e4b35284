#pragma once

#include <array>
#include <string>
#include <vector>

#include "glassbox/base/json.h"
#include "glassbox/draw/mode.h"

namespace glassbox {

// One that an author has foreseen. It is the solution, changed in either or both of two ways.
struct Mistake {
  std::string name;
  std::string message;
  // Merged over the solution.
  Json answer;
  // For each piece of the solution's code, what is written in its place.
  Json replace;
};

// For a task that has many right answers: one thing that they all have in common.
struct NamedCheck {
  enum class Type {
    SamePicture,
    SamePixels,
    NoExtraPixels,
    NoMissingPixels,
    NoOverlap,
    FrontFaces,
    EqualEdges,
    Closed,
    WoundOutwards,
    UvArea,
    UsesMode,
    // These count something.
    DrawCalls,
    Vertices,
    Triangles,
    Corners,
    Faces,
  };
  static constexpr std::array<std::string_view, 16> typeNames{
      "same-picture", "same-pixels", "no-extra-pixels", "no-missing-pixels", "no-overlap",
      "front-faces",  "equal-edges", "closed",          "wound-outwards",    "uv-area",
      "mode",         "draw-calls",  "vertices",        "triangles",         "corners",
      "faces"};

  Type type = Type::SamePicture;
  // What a failure is called, and the author's words to follow it.
  std::string name{};
  std::string message{};
  // The object that it is about. Empty for all of them.
  std::string of{};
  int least = 0;
  int most = 0;
  Mode mode = Mode::Triangles;
  // It passes over pictures, and compares only what a program's functions give.
  bool isForCallsOnly = false;
};

struct Exercise {
  // As the file has it, or as the file that it names does.
  Json written;
  std::string task;
  std::vector<std::string> hints;
  // Merged over the step, as a later step would be.
  Json solution;
  std::vector<Mistake> mistakes;
  // With none, the answer must draw the solution's picture.
  std::vector<NamedCheck> checks;
  // For a program: what is done to it, in order, such as { "key": "p" } or { "time": 2 }.
  Json::List tries;
};

}  // namespace glassbox
