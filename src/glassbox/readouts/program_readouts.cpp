#include <algorithm>

#include "glassbox/readouts/tables.h"

namespace glassbox {
namespace {

std::string wordValue(const ProgramInput& uniform, std::span<const double> value) {
  if (uniform.type.isSampler()) return "unit " + fixed(value[0], 0);
  if (value.size() > 4) return std::to_string(value.size()) + " numbers";
  std::string text;
  for (const double number : value) {
    text += text.empty() ? "" : ", ";
    text += fixed(number, uniform.type.family == GlslType::Family::Float ? 2 : 0);
  }
  return text;
}

}  // namespace

Table callTable(std::span<const Draw> draws) {
  Table table;
  table.style = Table::Style::Lines;
  std::size_t calls = 0;
  for (const Draw& draw : draws) {
    if (draw.isOverlay || draw.range.count == 0 || !draw.beginsCall() || ++calls > mostRows)
      continue;
    table.rows.push_back({draw.callText()});
  }
  table.note = calls == 0 ? "Nothing is drawn." : andMore(calls, mostRows);
  return table;
}

Table attributeTable(const DrawList& list, const Draw& draw) {
  Table table;
  table.header = {"attribute", "location", "size", "type", "bytes"};
  const std::span<const Attribute> all = draw.attributes.of(list.attributes);
  const bool isStrided = std::any_of(
      all.begin(), all.end(), [](const Attribute& each) { return each.stride + each.offset > 0; });
  if (isStrided) table.header.insert(table.header.end(), {"stride", "offset"});
  for (const ProgramInput& input : draw.program->attributes) {
    const Attribute& attribute = *list.attributeAt(draw, input.location);
    table.rows.push_back({input.shownName(), std::to_string(input.location),
                          std::to_string(attribute.size), nameOf(attribute.type),
                          grouped(static_cast<std::int64_t>(attribute.buffer.size))});
    if (isStrided)
      table.rows.back().insert(table.rows.back().end(),
                               {grouped(attribute.stride), grouped(attribute.offset)});
  }
  return table;
}

Table uniformTable(const DrawList& list, const Draw& draw) {
  Table table;
  table.header = {"uniform", "set by", "value"};
  list.forEachUniform(draw, [&table](const ProgramInput& uniform, std::span<const double> value) {
    const std::string length = uniform.count > 1 ? "[" + std::to_string(uniform.count) + "]" : "";
    table.rows.push_back(
        {uniform.shownName() + length, uniform.type.setter(), wordValue(uniform, value)});
  });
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
