#include <algorithm>

#include "glassbox/compose/binding.h"
#include "glassbox/readouts/tables.h"

namespace glassbox {
namespace {

// The member of the family that the renderer calls, less the "gl".
std::string uniformCall(const GlslType& type) {
  using Family = GlslType::Family;
  if (type.family == Family::Matrix)
    return "uniformMatrix" + std::string(type.name.substr(3)) + "fv";
  const char* kind = type.family == Family::Float  ? "fv"
                     : type.family == Family::Uint ? "uiv"
                                                   : "iv";
  return "uniform" + std::to_string(type.components) + kind;
}

std::string wordValue(const Variable& uniform, const std::vector<float>& value) {
  if (uniform.role == Role::Texture) return "unit " + fixed(value[0], 0);
  if (value.size() > 4) return std::to_string(value.size()) + " numbers";
  std::string text;
  for (const float number : value) {
    text += text.empty() ? "" : ", ";
    text += fixed(number, uniform.type.family == GlslType::Family::Float ? 2 : 0);
  }
  return text;
}

}  // namespace

Table attributeTable(const Mesh& mesh, const ProgramInterface& program) {
  Table table;
  table.header = {"attribute", "location", "size", "type", "bytes"};
  for (const Variable& attribute : program.attributes) {
    const AttributeData data = attributeData(mesh, attribute).value_or(AttributeData());
    table.rows.push_back({attribute.name, std::to_string(attribute.location),
                          std::to_string(data.size), "FLOAT",
                          grouped(static_cast<std::int64_t>(data.values.size() * sizeof(float)))});
  }
  return table;
}

Table uniformTable(const ProgramInterface& program, const Placement& placement,
                   const Viewport& viewport, const Frame& frame) {
  Table table;
  table.header = {"uniform", "set by", "value"};
  for (const Variable& uniform : program.uniforms) {
    const std::string length = uniform.count > 1 ? "[" + std::to_string(uniform.count) + "]" : "";
    table.rows.push_back({uniform.name + length, uniformCall(uniform.type),
                          wordValue(uniform, uniformValue(uniform, placement, viewport, frame))});
  }
  return table;
}

Table programTable(const Diagnostics& diagnostics) {
  const auto failed = [&diagnostics](Origin origin) {
    return std::any_of(diagnostics.begin(), diagnostics.end(), [origin](const Diagnostic& each) {
      return each.origin == origin && each.severity == Severity::Error;
    });
  };
  const bool compiled = !failed(Origin::VertexShader) && !failed(Origin::FragmentShader);
  Table table;
  table.rows = {{"compile the vertex shader", failed(Origin::VertexShader) ? "failed" : "done"},
                {"compile the fragment shader", failed(Origin::FragmentShader) ? "failed" : "done"},
                {"link the program", !compiled                ? "not tried"
                                     : failed(Origin::Linker) ? "failed"
                                                              : "done"}};
  for (int row = 2; row >= 0; --row) {
    if (table.rows[row][1] == "failed") table.marked = row;
  }
  return table;
}

}  // namespace glassbox
