#include "glassbox/draw/draw_list.h"

#include "glassbox/base/text.h"

namespace glassbox {

std::string Draw::callText() const {
  const std::string mode(nameOf(range.mode));
  const std::string count = std::to_string(range.count);
  const int copies = batch.count > 0 ? batch.count : instances;
  const std::string name = copies == 1 ? "(" : "Instanced(";
  const std::string end = copies == 1 ? ")" : ", " + std::to_string(copies) + ")";
  if (!indices)
    return concatenated(
        {"drawArrays", name, mode, ", ", std::to_string(range.first), ", ", count, end});
  return concatenated({"drawElements", name, mode, ", ", count, ", ", nameOf(indices->type), ", ",
                       std::to_string(bytesIn(indices->type) * range.first), end});
}

std::int64_t Draw::verticesRead() const {
  const std::int64_t end = std::int64_t{range.first} + range.count;
  if (range.count <= 0) return 0;
  if (!indices) return end;
  std::int64_t highest = -1;
  for (int place = range.first; place < std::min<std::int64_t>(end, indices->count()); ++place) {
    const std::uint32_t index = (*indices)[place];
    if (index > highest && !(indices->restarts && index == indices->restartIndex()))
      highest = index;
  }
  return highest + 1;
}

void DrawList::beginPass(Pass pass) {
  pass.draws = beginSlice(draws);
  passes.push_back(std::move(pass));
}

void DrawList::add(Draw draw) {
  draws.push_back(std::move(draw));
  if (!passes.empty()) endSlice(passes.back().draws, draws);
}

void DrawList::append(const DrawList& other) {
  canvas = other.canvas;
  for (const Pass& pass : other.passes) {
    beginPass(pass);
    for (Draw draw : pass.draws.of(other.draws)) {
      draw.attributes.first += static_cast<int>(attributes.size());
      draw.uniformValues.first += static_cast<int>(uniformValues.size());
      draw.textures.first += static_cast<int>(textures.size());
      add(std::move(draw));
    }
  }
  for (const Attribute& each : other.attributes) attributes.push_back(each);
  uniformValues.insert(uniformValues.end(), other.uniformValues.begin(), other.uniformValues.end());
  for (const TextureUnit& each : other.textures) textures.push_back(each);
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
