#pragma once

#include <map>
#include <set>

#include "glassbox/draw/draw_list.h"

namespace glassbox::capture {

// By a texture's id, and then by a face and a level: why we do not have those texels.
using UnknownTexels = std::map<int, std::map<std::pair<int, int>, const char*>>;

// Marks each draw that reads unknown texels. What it draws into is then unknown too, until that is
// cleared. Returns the ids of the textures whose first texels were needed and lacking.
std::set<int> spreadUnknowns(DrawList& list, UnknownTexels unknown);

}  // namespace glassbox::capture
