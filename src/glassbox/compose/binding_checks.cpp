#include "glassbox/compose/binding_checks.h"

#include "glassbox/compose/binding.h"
#include "glassbox/compose/mesh_buffers.h"
#include "glassbox/compose/roles.h"

namespace glassbox {

Diagnostics checkBindings(const Object& object, const ProgramInterface& program) {
  Diagnostics found;
  const Material& material = object.material;
  for (const Variable& attribute : program.attributes) {
    if (asBound(attribute, material, true).role != Role::None ||
        findCustomAttribute(*object.mesh, attribute.name) != nullptr)
      continue;
    found.push_back(
        {Severity::Warning,
         "The mesh of " + object.name + " has no data for the attribute " + attribute.name +
             R"(, so it is 0. Give it in the mesh's "attributes", or say what it means in "bind".)",
         material.shaders->vertex.file});
  }
  for (const auto& [name, setting] : material.uniforms) {
    const int given = static_cast<int>(setting.at(0).size());
    for (const Variable& uniform : program.uniforms) {
      const std::optional<int> element = elementNamed(name, uniform);
      if (!element && name != uniform.name) continue;
      const int held = element ? uniform.type.components : uniform.numbers();
      const bool runsOn =
          element && given > 0 && given % held == 0 && *element + given / held <= uniform.count;
      if (given == held || runsOn || (setting.isColor && held == 3)) continue;
      // Only a warning, since it is what changing a uniform's type in the editor leads to.
      found.push_back({Severity::Warning,
                       "The uniform " + name + " of " + object.name + " holds " +
                           std::to_string(held) + " numbers, but is given " +
                           std::to_string(given) + ".",
                       ""});
    }
  }
  return found;
}

}  // namespace glassbox
