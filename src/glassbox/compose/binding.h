#pragma once

#include <optional>
#include <vector>

#include "glassbox/compose/frame.h"
#include "glassbox/compose/program_interface.h"

// Decides what goes into each input of a shader.
namespace glassbox {

// The contents of one vertex buffer: `size` numbers for each vertex.
struct AttributeData {
  int size = 0;
  std::vector<float> values;
};

// Nothing if the mesh has no such data. The attribute's role is taken as it stands.
std::optional<AttributeData> attributeData(const Mesh& mesh, const Variable& attribute);

// As many numbers as the uniform holds. What the scene file sets comes first, then what the uniform
// is bound to, and last a guess from its name.
std::vector<float> uniformValue(const Variable& uniform, const Placement& placement,
                                const Viewport& viewport, const Frame& frame);

// The inputs that this object leaves unfilled, or fills with the wrong number of values.
Diagnostics checkBindings(const Object& object, const ProgramInterface& program);

}  // namespace glassbox
