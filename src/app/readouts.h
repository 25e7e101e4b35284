#pragma once

#include "glassbox/app/table.h"
#include "glassbox/app/view.h"

// The live numbers beside a picture.
namespace glassbox {

// Empty if what it is about is not in the scene.
Table readOut(View& view, const Readout& readout);

// Keeps the numbers behind the selection that has just been made, for a "pick" read-out to show
// while the bodies move on.
void recordPick(View& view, glm::vec2 worldPoint);

// Of a mesh's vertices, on their way to the screen.
Table vertexTable(const Placement& placement, const Viewport& viewport);
Table vertexBufferTable(const Mesh& mesh);
Table primitiveTable(const Object& object);
Table facingTable(const Placement& placement, const Viewport& viewport);
Table callTable(std::span<const Placement> placements);

// Of a linked program.
Table attributeTable(const Mesh& mesh, const ProgramInterface& program);
Table uniformTable(const ProgramInterface& program, const Placement& placement,
                   const Viewport& viewport, const Frame& frame);
Table programTable(const Diagnostics& diagnostics);

// Of a 2D scene graph.
Table poseTable(const CoordinateSystem& system);
Table treeTable(const CoordinateSystem& root, const CoordinateSystem* marked);
Table stackTable(const CoordinateSystem& root, int moves);
// The row of `picked` is marked.
Table pickTable(const CoordinateSystem& root, glm::vec2 worldPoint, std::string_view picked);

}  // namespace glassbox
