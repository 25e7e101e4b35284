#pragma once

#include <map>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/capture/suspect.h"

// The pieces of sentences about a page's calls.
namespace glassbox::capture {

// " at main.js:88", or nothing if the place is not known.
std::string at(const webgl::Names& names, Site site);

// Between backticks, and cut short if it is long.
std::string code(std::string_view text);

// "1 vertex", "1,000 vertices"
std::string counted(std::int64_t count, std::string_view one, std::string_view many);

// "GL refused `gl.enable` at main.js:5, because …."
std::string wordsFor(const webgl::Names& names, const webgl::Refusal& refusal);

// Of the names that a page asked for in vain, the one that is most likely `name`, misspelt.
struct Misspelling {
  std::string_view text;
  Site site;
};
std::optional<Misspelling> misspellingOf(std::string_view name, const std::map<int, Site>& missing,
                                         const webgl::Names& names, std::string_view shaders);

}  // namespace glassbox::capture
