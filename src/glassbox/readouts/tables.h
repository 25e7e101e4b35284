#pragma once

#include "glassbox/compose/frame.h"
#include "glassbox/compose/program_interface.h"
#include "glassbox/readouts/table.h"
#include "glassbox/scene/coordinate_system.h"

// The live numbers beside a picture. A scene file asks for them by name.
namespace glassbox {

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
