#include "glassbox/pipeline/vertex_shading.h"

#include <algorithm>
#include <cstring>

#include "glassbox/pipeline/vertex_fetch.h"

namespace glassbox::pipeline {

std::optional<int> ShadedVertices::shade(const BoundDraw& bound,
                                         std::span<const std::uint32_t> vertices, int instance) {
  using glsl::lanesPerRun;
  const LinkedProgram& program = *bound.program;
  glsl::Machine& machine = bound.program->vertex.machine;
  const int count = static_cast<int>(vertices.size());
  varyingCount_ = static_cast<int>(program.varyings.size());
  positions_.clear();
  varyings_.resize(std::max<std::size_t>(varyings_.size(), (count + lanesPerRun) * varyingCount_));

  std::int64_t work = 0;
  for (int first = 0; first < count; first += lanesPerRun) {
    const int lanes = std::min(lanesPerRun, count - first);
    fetchVertices(bound, vertices.subspan(first, lanes), instance);
    machine.run();
    if (machine.wasStopped()) return std::nullopt;
    work += machine.work();

    for (int lane = 0; lane < lanes; ++lane) {
      const auto output = [&](Register builtin, int i) {
        return builtin == glsl::zeroRegister ? 0
                                             : glsl::bitCast<float>(machine.get(builtin + i, lane));
      };
      const Register at = program.position;
      positions_.push_back(clipVertex({output(at, 0), output(at, 1), output(at, 2), output(at, 3)},
                                      output(program.pointSize, 0), bound.viewport));
    }
    for (int i = 0; i < varyingCount_; ++i) {
      std::memcpy(&varyings_[first * varyingCount_ + i * lanesPerRun],
                  machine[program.varyings[i].from], lanes * sizeof(glsl::Word));
    }
  }
  return static_cast<int>(std::min<std::int64_t>(work, INT32_MAX / 2));
}

}  // namespace glassbox::pipeline
