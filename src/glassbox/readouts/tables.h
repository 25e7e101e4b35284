#pragma once

#include "glassbox/base/diagnostic.h"
#include "glassbox/draw/draw_list.h"
#include "glassbox/math/camera.h"
#include "glassbox/readouts/table.h"
#include "glassbox/scene/animator.h"
#include "glassbox/scene/coordinate_system.h"
#include "glassbox/scene/landmarks.h"

// The live numbers beside a picture. A scene file asks for them by name.

namespace glassbox {

// Of a mesh's vertices, on their way to the screen.
Table vertexTable(const Placement& placement, const Viewport& viewport);
Table vertexBufferTable(const Mesh& mesh);
Table primitiveTable(const Object& object);
Table facingTable(const Placement& placement, const Viewport& viewport);

// Of the pixel that holds `point`, which is in the coordinates of the rasterised mesh.
Table coverageTable(const Mesh& mesh, glm::vec2 point);

// Of an object's matrix.
Table determinantTable(const glm::mat4& matrix);
Table rotationTable(const glm::mat4& matrix);

// Of marks.
Table markTable(std::span<const PlacedMark* const> marks, bool isFlat);
// Points, on their way from the world to the depth buffer.
Table spacesTable(std::span<const PlacedMark* const> points, const Viewport& viewport);

// Of what GL is told.
Table callTable(std::span<const Draw> draws);
Table attributeTable(const DrawList& list, const Draw& draw);
Table uniformTable(const DrawList& list, const Draw& draw);
Table programTable(const Diagnostics& diagnostics);

// Of a 2D scene graph.
Table poseTable(const CoordinateSystem& system);
Table treeTable(const CoordinateSystem& root, const CoordinateSystem* marked);
Table stackTable(const CoordinateSystem& root, int moves);
// The row of `picked` is marked.
Table pickTable(const CoordinateSystem& root, glm::vec2 worldPoint, std::string_view picked);

}  // namespace glassbox
