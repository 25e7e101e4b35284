#include "glassbox/view/object_picking.h"

#include <algorithm>
#include <utility>

#include "glassbox/compose/object_draws.h"
#include "glassbox/compose/rigid.h"
#include "glassbox/view/ray_picking.h"

namespace glassbox {
namespace {

// A line is one pixel wide, which nobody could hit, so one that shows close by is taken first.
constexpr float lineReach = 3;

// A draw cannot be made to write its number as a colour without changing its shader. But it can
// write it to the stencil buffer, which has room for so many.
constexpr int drawsPerRound = 255;

// WebGL cannot read the stencil buffer back. So triangles that cover the picture copy it into the
// colour: the round into green and blue, and then the stencil into red, one bit at a time.
void addStencilCopy(int round, const PassContext& pass) {
  for (int bit = -1; bit < 8; ++bit) {
    const int mask = bit < 0 ? 0xFF : 1 << bit;
    const Color color =
        (bit < 0 ? Color(0, round % 256, round / 256, 0) : Color(mask, 0, 0, 0)) / 255.0F;
    const std::array<OverlayVertex, 3> corners{
        {{{-1, -1, 0}, color}, {{3, -1, 0}, color}, {{-1, 3, 0}, color}}};
    const StencilFace ifSet{Comparison::NotEqual};
    RenderState state{.stencil = StencilTest{ifSet, ifSet, 0, static_cast<std::uint8_t>(mask)}};
    if (bit >= 0) state.blend = Blend{{BlendFactor::One, BlendFactor::One}};
    addOverlayTriangles(corners, state, pass);
  }
}

// For each pixel of the patch: the place among `draws` of the one that shows, from 1; or 0.
std::vector<int> drawIds(std::span<const Draw> draws, Region patch, const PassContext& pass) {
  // As large as the picture, so that gl_FragCoord is the same.
  const glm::ivec3 size(pass.inputs.canvas.pixels, 1);
  const Target target{{Attachment{{.size = size, .id = 1}}},
                      Attachment{{.format = TexelFormat::Depth32F, .size = size, .id = 2}},
                      true};
  const StencilFace replace{.onPass = StencilOperation::Replace};
  for (int first = 0; first < std::ssize(draws); first += drawsPerRound) {
    pass.list.beginPass({target, pass.inputs.canvas.regionOf(pass.viewport), patch,
                         first == 0 ? Clear{Color(0), 1, 0} : Clear{.stencil = 0}});
    for (int i = 0; i < drawsPerRound && first + i < std::ssize(draws); ++i) {
      Draw draw = draws[first + i];
      draw.state.colorMask = glm::bvec4(false);
      draw.state.stencil = StencilTest{replace, replace, static_cast<std::uint8_t>(i + 1)};
      pass.list.add(std::move(draw));
    }
    addStencilCopy(first / drawsPerRound, pass);
  }
  std::vector<std::uint8_t> bytes(4 * patch.area());
  pass.resources.renderer->draw(pass.list);
  pass.resources.renderer->read(target, patch, bytes.data());
  std::vector<int> ids;
  for (std::size_t at = 0; at < bytes.size(); at += 4)
    ids.push_back(bytes[at] + drawsPerRound * (bytes[at + 1] + 256 * bytes[at + 2]));
  return ids;
}

bool hasPoints(const Mesh& mesh) {
  return mesh.mode == Mode::Points ||
         std::any_of(mesh.parts.begin(), mesh.parts.end(),
                     [](const MeshPart& part) { return part.range.mode == Mode::Points; });
}

}  // namespace

std::string pickByDrawing(const PosedScene& posed, const Pane& pane,
                          std::span<const Placement* const> shown, const FrameInputs& given,
                          DrawResources& resources, glm::vec2 point, float reach) {
  DrawList list;
  // A shader may move or discard by what it reads from a pass.
  const FrameInputs inputs = addTexturePasses(posed, given, resources, list);
  const std::size_t inPasses = list.draws.size();
  const std::vector<Pass> passes = std::exchange(list.passes, {});
  const PassContext pass{list, pane.viewport, inputs, resources};
  for (const Placement* each : shown) {
    const ProgramInterface& program = resources.programs.get(each->object->material->shaders);
    if (program.writesColor) addObjectDraws(*each, program, pass);
  }
  const std::vector<Draw> draws(list.draws.begin() + static_cast<std::ptrdiff_t>(inPasses),
                                list.draws.end());
  list.draws.resize(inPasses);
  list.passes = passes;
  if (draws.empty()) return "";

  const glm::ivec2 pixel = inputs.canvas.pixelAt(point);
  const int radius = static_cast<int>(std::max(lineReach, reach) * inputs.canvas.pixelRatio().x);
  const Region patch =
      Region{pixel - radius, glm::ivec2(2 * radius + 1)}.overlap({{0, 0}, inputs.canvas.pixels});
  const std::vector<int> ids = drawIds(draws, patch, pass);

  const Draw* best = nullptr;
  const int furtherThanAnyLine = 2 * radius * radius + 1;
  int bestRank = 2 * furtherThanAnyLine;
  auto next = ids.begin();
  patch.forEachPixel([&](glm::ivec2 at) {
    const int id = *next++;
    if (id == 0 || id > std::ssize(draws)) return;
    const bool isLine = cornersPerPrimitive(draws[id - 1].range.mode) == 2;
    const glm::ivec2 gap = at - pixel;
    const int rank = gap.x * gap.x + gap.y * gap.y + (isLine ? 0 : furtherThanAnyLine);
    if (rank >= bestRank || (!isLine && at != pixel && reach == 0)) return;
    best = &draws[id - 1];
    bestRank = rank;
  });
  return best != nullptr ? best->label : "";
}

std::string pickObject(const PosedScene& posed, const Pane& pane, const FrameInputs& inputs,
                       DrawResources& resources, glm::vec2 point, float reach) {
  const PickFrustum frustum(pane.viewport, point, std::max(lineReach, reach) + 2);
  std::map<std::pair<const void*, const void*>, bool> rigid;
  std::vector<const Placement*> near;
  bool areAllRigid = true;
  const Object* last = nullptr;
  bool isRigid = false;
  for (const Placement* each : shownIn(pane, posed.scene, posed.placements)) {
    const Object& object = *each->object;
    if (last == nullptr || !object.looksLike(*last)) {
      const auto [known, isNew] = rigid.try_emplace({object.material.get(), object.mesh.get()});
      // A point is drawn larger than its mesh is.
      if (isNew)
        known->second = !hasPoints(*object.mesh) &&
                        isDrawnRigidly(object, resources.programs.get(object.material->shaders));
      isRigid = known->second;
      last = &object;
    }
    if (isRigid && !object.instances && !frustum.mayTouch(*object.mesh, each->worldFromModel))
      continue;
    near.push_back(each);
    areAllRigid &= isRigid;
  }
  if (areAllRigid) {
    // The middle of the screen's pixel, which is where the rasteriser samples.
    const Region region = inputs.canvas.regionOf(pane.viewport);
    const glm::vec2 share =
        (glm::vec2(inputs.canvas.pixelAt(point) - region.corner) + 0.5F) / glm::vec2(region.size);
    RayPick found = pickByRay(near, pane.viewport, pane.viewport.pixelFromNdc(2.0F * share - 1.0F));
    if (found.isSure && (reach == 0 || !found.name.empty())) return std::move(found.name);
  }
  return pickByDrawing(posed, pane, near, inputs, resources, point, reach);
}

}  // namespace glassbox
