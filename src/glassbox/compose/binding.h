#pragma once

#include <optional>
#include <span>
#include <vector>

#include "glassbox/compose/frame_inputs.h"
#include "glassbox/compose/program_interface.h"
#include "glassbox/scene/animator.h"

// Decides the value of each uniform of an object's shaders.
namespace glassbox {

// As many numbers as the uniform holds. What the scene file sets comes first, then what the
// uniform's role supplies, and last a guess from its name. `others` are all the program's uniforms,
// and `part` is the part of a model that is being drawn.
std::vector<float> uniformValue(const Variable& uniform, const Placement& placement,
                                const Viewport& viewport, const FrameInputs& inputs,
                                std::span<const Variable> others = {},
                                const MeshPart* part = nullptr);

// Whether that value may differ between objects that share the material.
bool differsByObject(const Variable& uniform, const Material& material);

// 2, if `name` is "palette[2]" and the array is a `palette` with such an element.
std::optional<int> elementNamed(std::string_view name, const Variable& array);

// Whether the material has a value for any one element of the array.
bool setsAnElement(const Material& material, const Variable& array);

// "u_tex0" for `u_tex0Resolution`: how the names begin of the samplers whose size it holds.
std::string samplerStem(const Variable& size);

}  // namespace glassbox
