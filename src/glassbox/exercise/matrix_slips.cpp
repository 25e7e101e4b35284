// A product in the wrong order, and a transposed matrix.
#include <algorithm>
#include <numeric>

#include "glassbox/exercise/mutator.h"
#include "glassbox/exercise/vector_names.h"

namespace glassbox::exercise {

void Mutator::addOrder(NodeId product, std::vector<Edit> edits) {
  addBothWays(Slip::Order, std::move(edits), shortened(text(product)),
              "a product is taken in another order");
}

void Mutator::listFactors(NodeId id, Nodes& factors) const {
  const NodeId inner = tree_.ungrouped(id);
  if (isOperator(inner, "*")) {
    listFactors(tree_.child(inner, 0), factors);
    listFactors(tree_.child(inner, 1), factors);
  } else if (!isScalar(id)) {
    factors.push_back(id);
  }
}

// The `i`th of `nodes` gives way to the `order[i]`th.
std::vector<Edit> Mutator::permuted(const Nodes& nodes, const std::vector<int>& order) const {
  std::vector<Edit> edits;
  for (int i = 0; i < std::ssize(nodes); ++i) {
    if (order[i] != i) edits.push_back({nodes[i], text(nodes[order[i]])});
  }
  return edits;
}

void Mutator::reorder(NodeId id) {
  if (shader_.calleeOf(id) == "cross")
    return addOrder(id, permuted({argument(id, 0), argument(id, 1)}, {1, 0}));
  if (!isOperator(id, "*") || isOperator(shader_.parentOf(id), "*")) return;
  Nodes factors;
  listFactors(id, factors);
  const auto isMatrix = [this](NodeId each) { return tree_[each].type.isMatrix(); };
  if (factors.size() > 7 || std::none_of(factors.begin(), factors.end(), isMatrix)) return;
  std::copy_if(factors.begin(), factors.end(), std::back_inserter(factors_), isMatrix);
  std::vector<int> order(factors.size());
  std::iota(order.begin(), order.end(), 0);
  while (std::next_permutation(order.begin(), order.end())) {
    if (order.size() <= 4 || isLikely(order)) addOrder(id, permuted(factors, order));
  }
}

// Of the many orders of a long product: those that are one run of it backwards, or that move one
// factor.
bool Mutator::isLikely(const std::vector<int>& order) {
  int ascents = 0;
  int descents = 0;
  for (std::size_t i = 1; i < order.size(); ++i) {
    ascents += order[i] == order[i - 1] + 1 ? 1 : 0;
    descents += order[i] == order[i - 1] - 1 ? 1 : 0;
  }
  const int breaks = static_cast<int>(order.size()) - 1 - ascents;
  return breaks <= 2 || breaks - descents <= 1;
}

bool Mutator::isWrittenOut(NodeId matrix) const {
  const glsl::Type& type = tree_[matrix].type;
  return shader_.calleeOf(matrix).starts_with("mat") && type.rows == type.columns &&
         std::ssize(tree_[matrix].children) == 1 + type.rows * type.rows;
}

void Mutator::transpose(const Nodes& matrices) {
  std::vector<Edit> edits;
  for (const NodeId id : matrices) {
    const int side = tree_[id].type.rows;
    if (isWrittenOut(id)) {
      for (int i = 0; i < side * side; ++i)
        edits.push_back({argument(id, i), text(argument(id, i % side * side + i / side))});
    } else if (shader_.calleeOf(id) == "transpose") {
      edits.push_back(unwrapped({id})[0]);
    } else if (tree_[id].kind != NodeKind::Grouping) {
      edits.push_back(wrapped({id}, "transpose(")[0]);
    }
  }
  if (matrices.empty()) return;
  const std::string subject = subjectOf(matrices[0]);
  addBothWays(Slip::Transposed, std::move(edits), subject,
              isWrittenOut(matrices[0])
                  ? "a matrix is transposed: GLSL takes its numbers column by column"
                  : "a matrix is transposed, or is not where it should be");
}

// A product may be spread over several statements.
void Mutator::swapAcrossProducts() {
  constexpr std::size_t mostFactors = 12;
  for (std::size_t i = 0; i < std::min(factors_.size(), mostFactors); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (shader_.lineOf(factors_[i]) != shader_.lineOf(factors_[j]))
        addOrder(shader_.parentOf(factors_[j]), permuted({factors_[j], factors_[i]}, {1, 0}));
    }
  }
}

}  // namespace glassbox::exercise
