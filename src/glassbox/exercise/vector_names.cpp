#include "glassbox/exercise/vector_names.h"

#include <array>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/exercise/finding.h"

namespace glassbox::exercise {

std::string vectorNamed(const std::string& name) {
  constexpr std::array<std::pair<const char*, const char*>, 5> customs{{
      {"v view viewdir viewdirection viewvec viewvector toeye toviewer tocamera eyedir "
       "eyedirection surfacetoview",
       "the direction to the eye"},
      {"l lightdir lightdirection lightvec lightvector tolight surfacetolight",
       "the direction to the light"},
      {"n normal norm vnormal", "the normal"},
      {"h halfway halfdir halfvec halfvector halfwaydir", "the half vector"},
      {"r reflected reflection reflectdir", "the reflected direction"},
  }};
  std::string plain = lowerCase(name);
  std::erase(plain, '_');
  for (const auto& [names, meaning] : customs) {
    if (isAmong(plain, names)) return meaning;
  }
  return asCode(name);
}

std::string shortened(const std::string& code) {
  constexpr std::size_t longest = 48;
  std::string line;
  for (const char letter : code) {
    const bool isSpace = letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    // A name or a number that was cut short would read as another.
    const bool isBreak = isSpace || std::string_view("()[],*/").find(letter) != std::string::npos;
    if (line.size() >= (isBreak ? longest : 2 * longest) && !isContinuationByte(letter))
      return line + "…";
    if (!isSpace || !line.ends_with(' ')) line += isSpace ? ' ' : letter;
  }
  return line;
}

}  // namespace glassbox::exercise
