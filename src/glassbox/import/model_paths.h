#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

// Where to look for a file that an OBJ or MTL file names, the likeliest place first. `namedBy` is
// the path of the file that names it. All paths are relative URLs from the OBJ file's folder, so a
// model cannot send the page to another host: of an absolute path or URL, only the last part is
// used.
std::vector<std::string> pathsToTry(std::string_view name, std::string_view namedBy = "");

}  // namespace glassbox
