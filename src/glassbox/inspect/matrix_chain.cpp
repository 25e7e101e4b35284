#include "glassbox/inspect/matrix_chain.h"

#include <algorithm>

#include "glassbox/inspect/readings.h"

namespace glassbox::inspect {
namespace {

constexpr std::size_t mostMatrices = 8;
constexpr std::size_t longestChain = 3;

glm::vec4 lastRowOf(const MatrixChain::Link& link) { return glm::transpose(link.matrix)[3]; }
bool isPerspective(const MatrixChain::Link& link) {
  return lastRowOf(link) == glm::vec4(0, 0, -1, 0);
}

// Tries every way of adding `more` links.
bool extend(MatrixChain& chain, glm::vec4 point, std::span<const MatrixChain::Link> matrices,
            std::size_t more, glm::vec4 clip) {
  if (more == 0) return glm::length(point - clip) <= 1e-4F * glm::length(clip);
  for (const MatrixChain::Link& each : matrices) {
    if (std::any_of(chain.links.begin(), chain.links.end(),
                    [&each](const MatrixChain::Link& used) { return used.name == each.name; }))
      continue;
    chain.links.push_back(each);
    if (extend(chain, each.matrix * point, matrices, more - 1, clip)) return true;
    chain.links.pop_back();
  }
  return false;
}

}  // namespace

bool MatrixChain::projectsTooEarly() const {
  return links.size() > 1 && std::any_of(links.begin(), links.end() - 1, isPerspective) &&
         lastRowOf(links.back()) == glm::vec4(0, 0, 0, 1);
}

std::optional<MatrixChain> matrixChainOf(Frame& frame, VertexPlace vertex) {
  const std::optional<VertexReading> reading = readVertex(frame, vertex);
  if (!reading || reading->clip == glm::vec4(0)) return std::nullopt;
  const Draw& draw = frame.list.draws[vertex.draw];
  const glsl::Executable& code = (*frame.caches.linked(draw.program))->vertex.code;
  std::vector<MatrixChain::Link> matrices;
  frame.list.forEachUniform(draw, [&](const ProgramInput& uniform, std::span<const double> value) {
    const glsl::Variable* variable = code.global(uniform.shownName());
    if (uniform.type.name != "mat4" || uniform.count != 1 || variable == nullptr ||
        !variable->isUsed || matrices.size() == mostMatrices)
      return;
    MatrixChain::Link& link = matrices.emplace_back(MatrixChain::Link{uniform.shownName(), {}});
    for (int i = 0; i < 16; ++i) link.matrix[i / 4][i % 4] = static_cast<float>(value[i]);
  });

  for (std::size_t length = 0; length <= std::min(longestChain, matrices.size()); ++length) {
    for (const NamedNumbers& attribute : reading->attributes) {
      if (attribute.numbers.size() > 4) continue;
      MatrixChain chain{attribute.name, {0, 0, 0, 1}};
      for (int i = 0; i < std::ssize(attribute.numbers); ++i)
        chain.position[i] = static_cast<float>(attribute.numbers[i]);
      if (extend(chain, chain.position, matrices, length, reading->clip)) return chain;
    }
  }
  return std::nullopt;
}

}  // namespace glassbox::inspect
