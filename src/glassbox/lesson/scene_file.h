#pragma once

#include <memory>
#include <optional>
#include <string>

#include "glassbox/format/lesson.h"

namespace glassbox {

// The text of a scene file, split into its steps.
class SceneFile {
 public:
  // A built-in one names its files among the engine's own, and is checked by the tests.
  SceneFile(std::string name, std::string text, bool builtin = false);
  SceneFile(const SceneFile&) = delete;
  SceneFile& operator=(const SceneFile&) = delete;

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  bool builtin() const { return builtin_; }
  const Lesson& lesson() const { return lesson_; }

  // An empty id means the step that the lesson opens on.
  std::optional<std::size_t> findStep(std::string_view id) const;

  // All that is wrong in any step. A file that has no errors is checked only once.
  Diagnostics check(const Resources& resources) const;

 private:
  friend class FileCheck;

  std::string name_;
  std::string text_;
  bool builtin_;
  // The errors in the JSON itself. It points into `text_`.
  Report textReport_;
  Lesson lesson_;
  mutable bool valid_;
};

// `SceneFile::check`, a step at a time.
class FileCheck {
 public:
  explicit FileCheck(const SceneFile& file) : file_(file), report_(file.textReport_) {}

  // From 0 to 1.
  double shareDone() const;
  void advance(const Resources& resources);
  Diagnostics faults() const { return report_.diagnostics(); }

  // That of the last step that was checked.
  Scene scene;

 private:
  const SceneFile& file_;
  Report report_;
  std::size_t steps_ = 0;
};

}  // namespace glassbox
