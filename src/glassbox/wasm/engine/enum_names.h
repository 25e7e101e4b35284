#pragma once

#include "glassbox/base/diagnostic.h"
#include "glassbox/compose/sketch.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/format/page.h"
#include "glassbox/inspect/clip_space.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/lesson/missing_files.h"
#include "glassbox/readouts/table.h"
#include "glassbox/scene/walk_trace.h"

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

inline const char* nameOf(Fragment::Fate value) {
  switch (value) {
    case Fragment::Fate::Shown:
      return "shown";
    case Fragment::Fate::Culled:
      return "culled";
    case Fragment::Fate::Discarded:
      return "discarded";
    case Fragment::Fate::Depth:
      return "depth";
    case Fragment::Fate::Overdrawn:
      return "overdrawn";
    case Fragment::Fate::Blended:
      return "blended";
  }
  return "";
}

inline const char* nameOf(Cause value) {
  switch (value) {
    case Cause::NotFinite:
      return "not-finite";
    case Cause::BehindCamera:
      return "behind-camera";
    case Cause::ClippedNear:
      return "clipped-near";
    case Cause::ClippedFar:
      return "clipped-far";
    case Cause::OutsideView:
      return "outside-view";
    case Cause::Degenerate:
      return "degenerate";
    case Cause::Culled:
      return "culled";
    case Cause::TooSmall:
      return "too-small";
    case Cause::Discarded:
      return "discarded";
    case Cause::Hidden:
      return "hidden";
    case Cause::SameAsBackground:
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
    case PositionFormula::Other:
      return "other";
  }
  return "";
}

}  // namespace glassbox
