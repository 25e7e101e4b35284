#pragma once

#include <span>
#include <string>
#include <vector>

#include "glassbox/lesson/open_lesson.h"

namespace glassbox {

// A shader, or a part of the scene file, as it is now.
struct Listing {
  std::string title;
  std::string_view language = "json";
  std::vector<std::string> lines{};
  // For each line, whether the step before did not have it.
  std::vector<bool> changed{};
};

// With no line marked. `title` is for a part that has no name of its own.
Listing listingAt(const Json& document, const Path& path, std::string title, FileSource& files);

Json describeListing(const Listing& listing);

std::vector<Listing> listings(OpenLesson& lesson);

// Marks the lines of `now` that are left over when it is best lined up with `before`.
std::vector<bool> changedLines(std::span<const std::string> before,
                               std::span<const std::string> now);

}  // namespace glassbox
