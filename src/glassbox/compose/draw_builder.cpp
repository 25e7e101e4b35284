#include "glassbox/compose/draw_builder.h"

#include <algorithm>

namespace glassbox {

void setUniform(DrawList& list, const Draw& draw, std::string_view name,
                std::span<const float> value) {
  double* numbers = list.uniformValues.data() + draw.uniformValues.first;
  for (const ProgramInput& uniform : draw.program->uniforms) {
    if (uniform.name == name)
      std::copy_n(value.data(), std::min<std::size_t>(value.size(), uniform.numbers()), numbers);
    numbers += uniform.numbers();
  }
}

DrawBuilder::DrawBuilder(DrawList& list, Draw draw) : list_(list), draw_(std::move(draw)) {
  if (!draw_.program) return;
  draw_.attributes = beginSlice(list.attributes);
  draw_.uniformValues = beginSlice(list.uniformValues);
  for (const ProgramInput& uniform : draw_.program->uniforms)
    draw_.uniformValues.count += uniform.numbers();
  list.uniformValues.resize(list.uniformValues.size() + draw_.uniformValues.count);
}

DrawBuilder& DrawBuilder::attribute(std::string_view name, Attribute attribute) {
  if (!draw_.program) return *this;
  for (const ProgramInput& input : draw_.program->attributes) {
    if (input.name != name) continue;
    attribute.location = input.location;
    list_.attributes.push_back(std::move(attribute));
    ++draw_.attributes.count;
    break;
  }
  return *this;
}

void DrawBuilder::add() {
  if (draw_.program) list_.add(std::move(draw_));
}

}  // namespace glassbox
