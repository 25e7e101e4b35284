#include "glassbox/exercise/triangles.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/compose/roles.h"
#include "glassbox/exercise/observation.h"
#include "glassbox/math/transform.h"
#include "glassbox/pipeline/vertex_fetch.h"

namespace glassbox::exercise {
namespace {

const Attribute* attributeIn(const DrawList& list, const Draw& draw, Role role) {
  const std::vector<ProgramInput>& inputs = draw.program->attributes;
  for (const ProgramInput& input : inputs) {
    const bool isOnly = inputs.size() == 1 && role == Role::Position;
    if (isOnly || attributeRole({input.shownName(), input.type}) == role)
      return list.attributeAt(draw, input.location);
  }
  return nullptr;
}

void addTriangles(const Sample& sample, const Draw& draw, std::vector<Triangle>& all) {
  const Attribute* position = attributeIn(sample.list, draw, Role::Position);
  const Attribute* uv = attributeIn(sample.list, draw, Role::Uv);
  if (position == nullptr || cornersPerPrimitive(draw.range.mode) != 3) return;
  const auto placed = sample.worldFromModel.find(draw.label);
  const glm::mat4 matrix = placed != sample.worldFromModel.end() ? placed->second : glm::mat4(1);
  pipeline::Assembler assembler;
  assembler.begin(draw);
  for (pipeline::Batch batch; assembler.next(batch) && batch.instance == 0;) {
    for (const pipeline::Primitive& primitive : batch.primitives) {
      Triangle& triangle = all.emplace_back(Triangle{.vertices = batch.verticesOf(primitive)});
      if (uv != nullptr) triangle.uvs.emplace();
      for (int i = 0; i < 3; ++i) {
        const std::uint32_t vertex = triangle.vertices[i];
        const int corner = draw.state.culling.frontFace == FrontFace::Clockwise ? 2 - i : i;
        triangle.corners[corner] =
            transformPoint(matrix, glm::vec3(pipeline::readAttribute(*position, vertex, 0)));
        if (uv != nullptr) (*triangle.uvs)[corner] = pipeline::readAttribute(*uv, vertex, 0);
      }
    }
  }
}

float sizeOf(const std::vector<Triangle>& triangles) {
  glm::vec3 low(INFINITY);
  glm::vec3 high(-INFINITY);
  for (const Triangle& triangle : triangles) {
    for (const glm::vec3& corner : triangle.corners) {
      low = glm::min(low, corner);
      high = glm::max(high, corner);
    }
  }
  return glm::distance(low, high);
}

// One corner may be typed with more decimals in one face than in the next. Places are sorted into
// cells, so that only those in the cells round about need be measured.
void weld(std::vector<Triangle>& triangles, float reach) {
  std::map<std::array<int, 3>, std::pair<glm::vec3, int>> cells;
  const glm::vec3 origin = triangles[0].corners[0];
  for (Triangle& triangle : triangles) {
    for (int i = 0; i < 3; ++i) {
      const glm::vec3 corner = triangle.corners[i];
      const glm::ivec3 cell(glm::floor((corner - origin) / reach));
      int number = -1;
      for (int near = 0; near < 27 && number < 0; ++near) {
        const auto found =
            cells.find({cell.x + near % 3 - 1, cell.y + near / 3 % 3 - 1, cell.z + near / 9 - 1});
        if (found != cells.end() && glm::distance(found->second.first, corner) <= 2 * reach)
          number = found->second.second;
      }
      if (number < 0) {
        number = static_cast<int>(cells.size());
        cells[{cell.x, cell.y, cell.z}] = {corner, number};
      }
      triangle.welded[i] = number;
    }
  }
}

}  // namespace

std::string Triangle::name() const {
  return concatenated({"the triangle of vertices ", grouped(vertices[0]), ", ",
                       grouped(vertices[1]), " and ", grouped(vertices[2])});
}

std::vector<int> drawsOf(const DrawList& list, const std::string& label) {
  std::vector<int> found;
  for (const Pass& pass : list.passes) {
    if (!pass.target.isCanvas() || pass.isOverlay) continue;
    for (int i = pass.draws.first; i < pass.draws.first + pass.draws.count; ++i) {
      const Draw& draw = list.draws[i];
      const bool draws = draw.program && !draw.isRefused && draw.range.count > 0;
      if (draws && !draw.isOverlay && (label.empty() || draw.label == label)) found.push_back(i);
    }
  }
  return found;
}

std::vector<Triangle> trianglesOf(const Sample& sample, const std::string& label) {
  std::vector<Triangle> all;
  for (const int draw : drawsOf(sample.list, label))
    addTriangles(sample, sample.list.draws[draw], all);
  std::erase_if(all, [](const Triangle& each) {
    const float longest = std::max(glm::distance(each.corners[0], each.corners[1]),
                                   glm::distance(each.corners[0], each.corners[2]));
    const float area = glm::length(each.normal());
    return !std::isfinite(area) || area <= 1e-5F * longest * longest;
  });
  if (!all.empty()) weld(all, 4e-3F * sizeOf(all) / std::sqrt(static_cast<float>(all.size())));
  return all;
}

}  // namespace glassbox::exercise
