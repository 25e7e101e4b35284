#include "glassbox/capture/sentences.h"

#include <algorithm>
#include <cctype>

#include "glassbox/webgl/enums.h"

namespace glassbox::capture {
namespace {

const char* errorName(int error) {
  namespace gl = webgl::gl;
  switch (error) {
    case gl::invalidEnum:
      return "INVALID_ENUM: one of its constants is not one that it takes";
    case gl::invalidValue:
      return "INVALID_VALUE: one of its numbers is out of range";
    case gl::invalidOperation:
      return "INVALID_OPERATION: it is not allowed in the state that GL is in";
    case gl::invalidFramebufferOperation:
      return "INVALID_FRAMEBUFFER_OPERATION: the bound framebuffer is incomplete";
    case gl::outOfMemory:
      return "OUT_OF_MEMORY";
    default:
      return "an error";
  }
}

bool hasWord(std::string_view text, std::string_view word) {
  const auto isInName = [text](std::size_t i) {
    return i < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[i])) != 0 || text[i] == '_');
  };
  for (std::size_t i = text.find(word); i != text.npos; i = text.find(word, i + 1)) {
    if (!isInName(i - 1) && !isInName(i + word.size())) return true;
  }
  return false;
}

// So that "matrix", "uMatrix" and "u_matrix" are alike.
std::string withoutPrefix(std::string_view name) {
  const bool hasPrefix =
      name.size() > 2 && (name[1] == '_' || std::isupper(static_cast<unsigned char>(name[1])) != 0);
  std::string plain = lowerCase(name.substr(hasPrefix ? 1 : 0));
  std::erase(plain, '_');
  return plain;
}

bool isAlike(std::string_view asked, std::string_view name) {
  const std::string a = withoutPrefix(asked);
  const std::string b = withoutPrefix(name);
  const bool isPart = std::min(a.size(), b.size()) >= 3 &&
                      (a.starts_with(b) || b.starts_with(a) || a.ends_with(b) || b.ends_with(a));
  return a == b || isPart || !closestWord(asked, {&name, 1}).empty();
}

}  // namespace

std::string at(const webgl::Names& names, Site site) {
  return names[site].empty() ? "" : " at " + names[site];
}

std::string code(std::string_view text) {
  const std::string shown = quoted(text, 80);
  std::string inside = shown.substr(1, shown.size() - 2);
  std::replace(inside.begin(), inside.end(), '`', '\'');
  return concatenated({"`", inside, "`"});
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  return concatenated({grouped(count), " ", count == 1 ? one : many});
}

std::string wordsFor(const webgl::Names& names, const webgl::Refusal& refusal) {
  const std::string lead =
      concatenated({"GL refused `gl.", refusal.call, "`", at(names, refusal.site)});
  if (*refusal.reason != '\0') return concatenated({lead, ", because ", refusal.reason, "."});
  return concatenated(
      {lead, ", with ", errorName(refusal.error), ". The browser's console may say more."});
}

std::optional<Misspelling> misspellingOf(std::string_view name, const std::map<int, Site>& missing,
                                         const webgl::Names& names, std::string_view shaders) {
  for (const auto& [number, site] : missing) {
    const std::string_view asked = names[number];
    // A name that the shaders do have is only one that GL has dropped.
    if (isAlike(asked, name) && !hasWord(shaders, asked.substr(0, asked.find_first_of(".["))))
      return Misspelling{asked, site};
  }
  return std::nullopt;
}

}  // namespace glassbox::capture
