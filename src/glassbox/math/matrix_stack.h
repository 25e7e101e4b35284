#pragma once

#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "glassbox/math/transform.h"

namespace glassbox {

// A matrix stack, as in early OpenGL. A walk of a tree will push on the way into a node, pop on the
// way out. Every operation multiplies on the right, so the one called last is the first to act on a
// point.
template <typename Matrix, typename Vector, typename Angles>
class MatrixStack {
 public:
  const Matrix& top() const { return matrices_.back(); }
  // From the bottom up; there is always at least one.
  std::span<const Matrix> matrices() const { return matrices_; }

  void push() { matrices_.push_back(top()); }

  // False, and nothing changes, when there is no push to undo.
  bool pop() {
    if (matrices_.size() == 1) return false;
    matrices_.pop_back();
    return true;
  }

  void load(const Matrix& matrix) { matrices_.back() = matrix; }
  void multiply(const Matrix& matrix) { load(top() * matrix); }
  void translate(Vector offset) { multiply(translation(offset)); }
  void rotate(Angles degrees) { multiply(rotation(degrees)); }
  void scale(Vector factors) { multiply(scaling(factors)); }

 private:
  std::vector<Matrix> matrices_{Matrix(1)};
};

using Mat3Stack = MatrixStack<glm::mat3, glm::vec2, float>;
using Mat4Stack = MatrixStack<glm::mat4, glm::vec3, glm::vec3>;

}  // namespace glassbox
