#include "glassbox/inspect/tapped_scene.h"

#include <utility>

#include "glassbox/compose/draw_builder.h"
#include "glassbox/compose/object_draws.h"

namespace glassbox {

TappedScene::TappedScene(DrawResources& resources, const FrameInputs& inputs,
                         const Viewport& viewport, std::span<const Placement> placements)
    : resources_(resources),
      inputs_(inputs),
      viewport_(viewport),
      placements_(placements),
      draws_(placements.size()) {}

const TappedProgram* TappedScene::programOf(const Placement& placement) {
  const Object& object = *placement.object;
  if (!object.mesh || !resources_.programs.get(object.material.shaders).linked()) return nullptr;
  const TappedProgram& tapped = resources_.programs.tapped(object.material.shaders);
  return tapped.inputs.linked() ? &tapped : nullptr;
}

const std::vector<Draw>& TappedScene::drawsOf(const Placement& placement) {
  std::vector<Draw>& draws = draws_[&placement - placements_.data()];
  const Object& object = *placement.object;
  if (!draws.empty() || !object.mesh || !resources_.programs.get(object.material.shaders).linked())
    return draws;
  // With no taps, an object can still be drawn in the colour of its ID, and so be picked.
  const TappedProgram* tapped = programOf(placement);
  addObjectDraws(placement,
                 tapped ? tapped->inputs : resources_.programs.inOneColor(object.material.shaders),
                 {list_, viewport_, inputs_, resources_});
  return draws = std::exchange(list_.draws, {});
}

std::vector<Primitive> TappedScene::primitivesOf(const Placement& placement) {
  std::vector<Primitive> primitives;
  for (const Draw& draw : drawsOf(placement)) {
    const Buffer indices = draw.indices ? draw.indices->buffer : Buffer();
    for (int i = 0; i < primitiveCount(draw.range.mode, draw.range.count); ++i)
      primitives.push_back({&draw, primitiveVertices(draw.range, indices.as<std::uint32_t>(), i)});
  }
  return primitives;
}

const Attribute* TappedScene::attributeAt(const Placement& placement, int location) {
  return list_.attributeAt(drawsOf(placement).front(), location);
}

std::vector<Replay> TappedScene::replayAll(int writes) {
  std::vector<Replay> replays;
  unsigned id = 0;
  for (const Placement& placement : placements_) {
    ++id;
    const glm::vec4 bytes(id & 255U, (id >> 8U) & 255U, id >> 16U, 0);
    if (writes == writeTag || programOf(placement) != nullptr)
      replays.push_back({&placement, writes, bytes / 255.0F});
  }
  return replays;
}

// The copy has uniforms of its own, at the end of the list.
Draw TappedScene::withTap(const Draw& draw, const Replay& replay) {
  Draw copy = draw;
  std::vector<double>& values = list_.uniformValues;
  copy.uniformValues.first = static_cast<int>(values.size());
  for (int i = 0; i < draw.uniformValues.count; ++i)
    values.push_back(values[draw.uniformValues.first + i]);
  setUniform(list_, copy, "glassboxTap", floatsIn(static_cast<float>(replay.writes)));
  // An ID leaves alpha free, for `ObjectId::isLine`.
  glm::vec4 tag = replay.tag;
  if (tag.a == 0 && cornersPerPrimitive(draw.range.mode) == 2) tag.a = 1;
  setUniform(list_, copy, "glassboxTag", floatsIn(tag));
  setUniform(list_, copy, "glassboxColor", floatsIn(tag));
  return copy;
}

void TappedScene::run(TexelFormat format, Region region, const Clear& clear,
                      std::span<const Replay> replays, void* pixels) {
  // Any that are still to be made must come first, since all that follows them is dropped again.
  for (const Replay& replay : replays) drawsOf(*replay.placement);
  const std::size_t valuesKept = list_.uniformValues.size();

  // As large as the picture, though often one pixel is drawn, so that gl_FragCoord is the same.
  const glm::ivec3 size(canvas().pixels, 1);
  const Target target{{Attachment{{.format = format, .size = size}}},
                      Attachment{{.format = TexelFormat::Depth32F, .size = size}}};
  list_.beginPass({target, this->region(), region, clear});
  for (const Replay& replay : replays) {
    for (const Draw& original : drawsOf(*replay.placement)) {
      if (replay.only != nullptr && replay.only->draw != &original) continue;
      Draw draw = withTap(original, replay);
      if (format != TexelFormat::Rgba8 || replay.writes != writeColor) draw.state.blend.reset();
      if (!replay.depthTest) draw.state.depth.reset();
      if (!replay.cull) draw.state.culling.cull = Cull::None;
      if (replay.only != nullptr) {
        constexpr std::array modes{Mode::Points, Mode::Lines, Mode::Triangles};
        const int corners = replay.only->cornerCount();
        draw.range = {modes.at(corners - 1), 0, corners};
        draw.indices = Indices{resources_.streams.copyOf<std::uint32_t>(replay.only->corners)};
      }
      list_.add(std::move(draw));
    }
  }
  resources_.renderer->draw(list_);
  resources_.renderer->read(target, region, pixels);

  list_.passes.clear();
  list_.draws.clear();
  list_.uniformValues.resize(valuesKept);
}

std::vector<std::uint32_t> TappedScene::paint(Region region, std::span<const Replay> replays,
                                              Color background) {
  std::vector<std::uint32_t> pixels(region.area());
  run(TexelFormat::Rgba8, region, {background, 1}, replays, pixels.data());
  return pixels;
}

std::vector<ObjectId> TappedScene::objectIds(Region region) {
  std::vector<ObjectId> ids(region.area());
  run(TexelFormat::Rgba8, region, {Color(0), 1}, replayAll(writeTag), ids.data());
  return ids;
}

std::vector<glm::vec4> TappedScene::measure(Region region, std::span<const Replay> replays,
                                            bool keepDepth) {
  std::vector<glm::vec4> values(region.area(), glm::vec4(unmarked));
  Clear clear{Color(unmarked)};
  if (!keepDepth) clear.depth = 1;
  run(TexelFormat::Rgba32F, region, clear, replays, values.data());
  return values;
}

std::vector<glm::vec4> TappedScene::shadeVertices(const Placement& placement, int tap, int first,
                                                  int count) {
  Draw draw = withTap(drawsOf(placement).front(), {&placement, tap});
  // As points, each vertex comes out once and in order, whatever the mesh makes of them.
  draw.range = {Mode::Points, first, count};
  draw.indices.reset();
  return resources_.renderer->captureVarying(list_, draw);
}

std::vector<glm::vec4> TappedScene::clipPositions(const Placement& placement) {
  return shadeVertices(placement, positionTap, 0, placement.object->mesh->vertexCount());
}

}  // namespace glassbox
