#pragma once

#include "glassbox/exercise/triangles.h"

namespace glassbox::exercise {

// Each says what is wrong with a mesh, as a sentence; or gives "".

// A line across a flat face is no edge, so a square base may be two triangles.
std::string unequalEdges(const std::vector<Triangle>& triangles);
std::string openEdge(const std::vector<Triangle>& triangles);
std::string inwardFaces(const std::vector<Triangle>& triangles);
std::string flatUvs(const std::vector<Triangle>& triangles);

// Whether some piece of it encloses nothing, and so has no inside.
bool hasFlatPiece(const std::vector<Triangle>& triangles);

// Neighbours that lie in one plane are one face.
int faceCount(const std::vector<Triangle>& triangles);
int cornerCount(const std::vector<Triangle>& triangles);

}  // namespace glassbox::exercise
