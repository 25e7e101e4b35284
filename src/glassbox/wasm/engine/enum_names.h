#pragma once

#include "glassbox/base/diagnostic.h"
#include "glassbox/compose/sketch.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/format/page.h"
#include "glassbox/lesson/missing_files.h"
#include "glassbox/readouts/table.h"
#include "glassbox/scene/invisible_bodies.h"
#include "glassbox/scene/walk_trace.h"
#include "glassbox/view/position_formula.h"

// The names by which enums cross to TypeScript. The compiler checks that each switch is complete,
// and tests/browser/messages.test.mjs that TypeScript has a union of the same names.
namespace glassbox {

inline const char* nameOf(Severity value) {
  switch (value) {
    case Severity::Error:
      return "error";
    case Severity::Warning:
      return "warning";
  }
  return "";
}

inline const char* stageName(Origin stage) {
  return stage == Origin::VertexShader ? "vertex" : "fragment";
}

inline const char* nameOf(FileKind value) {
  switch (value) {
    case FileKind::Text:
      return "text";
    case FileKind::Picture:
      return "picture";
    case FileKind::Model:
      return "model";
  }
  return "";
}

inline const char* nameOf(ControlType value) {
  switch (value) {
    case ControlType::Slider:
      return "slider";
    case ControlType::Switch:
      return "switch";
    case ControlType::Choice:
      return "choice";
    case ControlType::Scrubber:
      return "scrubber";
    case ControlType::Button:
      return "button";
    case ControlType::Color:
      return "color";
    case ControlType::Order:
      return "order";
    case ControlType::Point:
      return "point";
    case ControlType::Direction:
      return "direction";
  }
  return "";
}

inline const char* nameOf(UniformGuess::Control value) {
  switch (value) {
    case UniformGuess::Control::Sliders:
      return "sliders";
    case UniformGuess::Control::Color:
      return "color";
    case UniformGuess::Control::Switch:
      return "switch";
    case UniformGuess::Control::Matrix:
      return "matrix";
  }
  return "";
}

inline const char* nameOf(Table::Style value) {
  switch (value) {
    case Table::Style::Grid:
      return "grid";
    case Table::Style::Matrix:
      return "matrix";
    case Table::Style::Lines:
      return "lines";
  }
  return "";
}

inline const char* nameOf(Annotation::Style value) {
  switch (value) {
    case Annotation::Style::Label:
      return "label";
    case Annotation::Style::Badge:
      return "badge";
    case Annotation::Style::Caption:
      return "caption";
    case Annotation::Style::Ring:
      return "ring";
    case Annotation::Style::Knob:
      return "knob";
  }
  return "";
}

inline const char* nameOf(WalkMove::Kind value) {
  switch (value) {
    case WalkMove::Kind::Push:
      return "push";
    case WalkMove::Kind::Draw:
      return "draw";
    case WalkMove::Kind::Pop:
      return "pop";
  }
  return "";
}

inline const char* nameOf(InvisibleBody::Cause value) {
  switch (value) {
    case InvisibleBody::Cause::Degenerate:
      return "degenerate";
    case InvisibleBody::Cause::OutsideView:
      return "outside-view";
    case InvisibleBody::Cause::TooSmall:
      return "too-small";
    case InvisibleBody::Cause::Hidden:
      return "hidden";
    case InvisibleBody::Cause::SameAsBackground:
      return "same-as-background";
  }
  return "";
}

inline const char* nameOf(PositionFormula value) {
  switch (value) {
    case PositionFormula::Usual:
      return "usual";
    case PositionFormula::Reversed:
      return "reversed";
    case PositionFormula::RowVector:
      return "row-vector";
    case PositionFormula::Direction:
      return "direction";
    case PositionFormula::Untransformed:
      return "untransformed";
    case PositionFormula::Projected:
      return "projected";
    case PositionFormula::Other:
      return "other";
  }
  return "";
}

}  // namespace glassbox
