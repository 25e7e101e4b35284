#pragma once

#include "glassbox/base/diagnostic.h"
#include "glassbox/compose/frame.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/format/page.h"
#include "glassbox/lesson/missing_files.h"
#include "glassbox/readouts/table.h"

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

}  // namespace glassbox
