#include "glassbox/view/object_picking.h"

#include <algorithm>
#include <utility>

#include "glassbox/compose/object_draws.h"
#include "glassbox/math/ray.h"

namespace glassbox {
namespace {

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

}  // namespace

std::string pickByDrawing(const PosedScene& posed, const Pane& pane, const FrameInputs& given,
                          DrawResources& resources, glm::vec2 point, float reach) {
  DrawList list;
  // A shader may move or discard by what it reads from a pass.
  const FrameInputs inputs = addTexturePasses(posed, given, resources, list);
  const std::size_t inPasses = list.draws.size();
  const std::vector<Pass> passes = std::exchange(list.passes, {});
  const PassContext pass{list, pane.viewport, inputs, resources};
  for (const Placement* each : shownIn(pane, posed.scene, posed.placements)) {
    if (!each->object->mesh) continue;
    const ProgramInterface& program = resources.programs.get(each->object->material.shaders);
    if (program.writesColor) addObjectDraws(*each, program, pass);
  }
  const std::vector<Draw> draws(list.draws.begin() + static_cast<std::ptrdiff_t>(inPasses),
                                list.draws.end());
  list.draws.resize(inPasses);
  list.passes = passes;
  if (draws.empty()) return "";

  // A line is one pixel wide, which nobody could hit, so one that shows close by is taken first.
  constexpr float lineReach = 3;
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

std::string pickByRay(std::span<const Placement* const> placements, const Viewport& viewport,
                      glm::vec2 point) {
  const Ray ray = viewport.rayThrough(point);
  std::string name;
  // The far plane.
  float nearest = 1;
  for (const Placement* placement : placements) {
    const Object& object = *placement->object;
    if (!object.mesh || cornersPerPrimitive(object.mesh->mode) != 3) continue;
    const std::vector<Corners> triangles = assemble(*object.mesh, object.upTo);
    const bool testsDepth = object.material.depthTest;
    placement->forEachCopy([&](const glm::mat4& worldFromModel) {
      const auto at = [&](std::uint32_t vertex) {
        return glm::vec3(worldFromModel * glm::vec4(object.mesh->positions[vertex], 1));
      };
      for (const Corners& corners : triangles) {
        const std::optional<TriangleHit> hit =
            hitTriangle(ray, at(corners[0]), at(corners[1]), at(corners[2]));
        if (!hit || hit->t > (testsDepth ? nearest : 1) ||
            object.material.culling.culls(hit->anticlockwise))
          continue;
        if (testsDepth && object.material.depth.write) nearest = hit->t;
        name = object.name;
      }
    });
  }
  return name;
}

}  // namespace glassbox
