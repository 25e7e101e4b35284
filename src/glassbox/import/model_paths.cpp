#include "glassbox/import/model_paths.h"

#include <algorithm>

#include "glassbox/base/wording.h"

namespace glassbox {
namespace {

// With forward slashes, and without the quotes and control characters that no file name has.
std::string asPath(std::string_view name) {
  std::string path;
  for (const char letter : name) {
    if (letter == '"' || static_cast<unsigned char>(letter) < ' ') continue;
    const bool slash = letter == '/' || letter == '\\';
    if (!slash || !path.ends_with('/')) path += slash ? '/' : letter;
  }
  return path;
}

// These mean something in a URL, and nothing in a file name.
std::string percentEncoded(std::string_view path) {
  std::string encoded;
  for (const char letter : path) {
    if (letter == '%' || letter == '#' || letter == '?') {
      encoded += letter == '%' ? "%25" : letter == '#' ? "%23" : "%3F";
    } else {
      encoded += letter;
    }
  }
  return encoded;
}

}  // namespace

std::vector<std::string> pathsToTry(std::string_view name, std::string_view namedBy) {
  constexpr std::size_t longestName = 1024;
  std::string path = asPath(name.substr(0, longestName));
  // A URL parser skips leading spaces, so they could hide a slash.
  while (path.starts_with(' ') || path.starts_with("./")) path.erase(0, path[0] == ' ' ? 1 : 2);
  std::string lastPart = path.substr(path.find_last_of("/:") + 1);
  lastPart.erase(0, lastPart.find_first_not_of(' '));
  if (path.starts_with('/') || path.find(':') != std::string::npos) path = lastPart;

  const std::string folder(namedBy.substr(0, namedBy.rfind('/') + 1));
  std::vector<std::string> paths;
  // Files get moved out of their folders, and Windows lets a name be written in any case.
  for (const std::string& each : {path, lastPart, lowerCase(path)}) {
    for (const std::string& full : {folder + percentEncoded(each), folder + each}) {
      if (std::find(paths.begin(), paths.end(), full) == paths.end()) paths.push_back(full);
    }
  }
  return paths;
}

}  // namespace glassbox
