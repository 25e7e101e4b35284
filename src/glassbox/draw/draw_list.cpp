#include "glassbox/draw/draw_list.h"

namespace glassbox {

void DrawList::beginPass(Pass pass) {
  pass.draws = beginSlice(draws);
  passes.push_back(std::move(pass));
}

void DrawList::add(Draw draw) {
  draws.push_back(std::move(draw));
  if (!passes.empty()) endSlice(passes.back().draws, draws);
}

void DrawList::clear() {
  passes.clear();
  draws.clear();
  attributes.clear();
  uniformValues.clear();
  textures.clear();
}

const Attribute* DrawList::attributeAt(const Draw& draw, int location) const {
  for (const Attribute& attribute : draw.attributes.of(attributes)) {
    if (attribute.location == location) return &attribute;
  }
  return nullptr;
}

}  // namespace glassbox
