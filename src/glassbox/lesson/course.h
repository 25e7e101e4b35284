#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glassbox/base/report.h"

// A course file: built-in lessons and an instructor's own, in the order in which they are taught.
namespace glassbox {

inline constexpr int courseVersion = 1;
inline constexpr int mostCourseEntries = 200;
inline constexpr int mostCourseKilobytes = 256;

struct CourseLesson {
  // Its name in addresses, as in "#id/step".
  std::string id;
  // Its scene file, as the course file names it. Empty for the built-in lesson with this id.
  std::string src;
  // Where these are empty, the lesson's own are used.
  std::string title;
  std::string summary;
  // Of the part of the course that starts with this lesson, if one does.
  std::string heading;
};

struct Course {
  std::string title;
  std::string summary;
  std::vector<CourseLesson> lessons;
};

// Fit to use only if the report has not failed. It does not open the lessons' files.
Course readCourse(std::string_view text, Report& report);

// All the built-in lessons, in teaching order.
Course builtinCourse();

}  // namespace glassbox
