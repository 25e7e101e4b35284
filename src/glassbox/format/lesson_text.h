#pragma once

#include <string_view>

#include "glassbox/format/fields.h"
#include "glassbox/format/files.h"
#include "glassbox/format/page.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// Markdown, a list of its lines, or the name of a file of it.
std::string readMarkdown(const Field& field, FileSource& files);

// The page sets a lesson's Markdown. This finds what it needs from the scene for that: the pictures
// that it shows, and the colours that it shares with the figure. `field` is where it was written.
void readReferences(std::string_view markdown, const Field& field, const Scene& scene,
                    FileSource& files, Page& page);

}  // namespace glassbox
