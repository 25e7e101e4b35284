#include "glassbox/exercise/shader_slips.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/exercise/vector_names.h"

namespace glassbox::exercise {
namespace {

using glsl::absent;
using glsl::NodeKind;
using Nodes = std::vector<NodeId>;

class Mutator {
 public:
  explicit Mutator(const ShaderEditor& shader) : shader_(shader), tree_(shader.tree()) {}

  std::vector<Mutation> all() {
    for (NodeId id = 1; id < tree_.size(); ++id) {
      if (!shader_.isWritten(id)) continue;
      if (tree_[id].kind == NodeKind::Assignment) changeAssignment(id);
      if (!shader_.isRead(id) || tree_[id].type.base != glsl::Type::Base::Float) continue;
      if (tree_[id].kind == NodeKind::Name) uses_[tree_[id].declaration].push_back(id);
      calls_[shader_.calleeOf(id)].push_back(id);
      reorder(id);
      if (tree_[id].type.isMatrix()) transpose({id});
      if (tree_[id].type.isMatrix()) continue;
      reverse(id);
      normalise(id);
      clamp(id);
      changeW(id);
      leaveOut(id);
    }
    changeEverywhere();
    return std::move(found_);
  }

 private:
  std::string text(NodeId id) const { return shader_.textOf(id); }
  NodeId argument(NodeId call, int index) const { return tree_.child(call, index + 1); }
  bool isOperator(NodeId id, const char* symbols) const {
    return tree_[id].kind == NodeKind::Binary && tree_.token(id).is(symbols);
  }
  bool isScalar(NodeId id) const { return tree_[id].type.rows == 1; }
  bool isVector(NodeId id) const { return !isScalar(id) && !tree_[id].type.isMatrix(); }
  bool isValue(NodeId id) const { return shader_.variableGiven(id) != absent; }
  std::optional<double> literal(NodeId id) const {
    id = tree_.ungrouped(id);
    if (isAmong(shader_.calleeOf(id), "vec2 vec3 vec4") && argument(id, 1) == absent)
      id = argument(id, 0);
    if (tree_[id].kind != NodeKind::Literal) return std::nullopt;
    return std::atof(tree_.token(id).text.c_str());
  }

  // What to call an expression. To reverse the `p` of `v = normalize(p)` is to reverse `v`.
  std::string subjectOf(NodeId id) const {
    for (NodeId outer = id;; outer = tree_[outer].parent) {
      if (isValue(outer)) return std::string(tree_.text(shader_.variableGiven(outer)));
      const NodeId parent = tree_[outer].parent;
      if (tree_[parent].kind != NodeKind::Grouping && tree_[parent].kind != NodeKind::Prefix &&
          shader_.calleeOf(parent) != "normalize")
        return shortened(text(tree_.ungrouped(id)));
    }
  }
  std::string wordsFor(NodeId id, const std::string& subject) const {
    return tree_[id].type.rows >= 3 && isVector(id) ? vectorNamed(subject) : asCode(subject);
  }

  std::vector<Edit> wrapped(const Nodes& nodes, const char* before, const char* after = ")") const {
    std::vector<Edit> edits;
    for (const NodeId id : nodes) edits.push_back({id, before + text(id) + after});
    return edits;
  }
  // Each call gives way to one of its arguments.
  std::vector<Edit> unwrapped(const Nodes& calls, int index = 0) const {
    std::vector<Edit> edits;
    for (const NodeId id : calls) edits.push_back({id, "(" + text(argument(id, index)) + ")"});
    return edits;
  }
  void add(std::optional<Slip> slip, std::vector<Edit> edits, std::string subject,
           std::string ifPutIn, std::string ifTakenOut) {
    if (edits.empty()) return;
    found_.push_back(
        {slip, std::move(edits), std::move(subject), std::move(ifPutIn), std::move(ifTakenOut)});
  }
  // For a change that undoes itself.
  void addBothWays(Slip slip, std::vector<Edit> edits, std::string subject, const std::string& words) {
    add(slip, std::move(edits), std::move(subject), words, words);
  }

  // The sign.

  void addReversal(NodeId about, std::vector<Edit> edits) {
    const std::string subject = subjectOf(about);
    addBothWays(Slip::Sign, std::move(edits), subject,
                isScalar(about) ? asCode(subject) + " has the wrong sign"
                                : wordsFor(about, subject) + " is reversed");
  }

  void reverse(NodeId id) {
    const NodeKind kind = tree_[id].kind;
    const NodeId left = tree_.child(id, 0);
    const NodeId right = tree_.child(id, 1);
    if (kind == NodeKind::Prefix && tree_.token(id).is("-")) {
      addReversal(left, {{id, "(" + text(left) + ")"}});
    } else if (isValue(id) || kind == NodeKind::Name || kind == NodeKind::Field ||
               kind == NodeKind::Call) {
      addReversal(id, wrapped({id}, "(-(", "))"));
    }
    if (!isOperator(id, "+ -")) return;
    const bool adds = tree_.token(id).is("+");
    addReversal(right, {{id, text(left) + (adds ? " - " : " + ") + text(right)}});
    if (!adds) addReversal(id, {{id, text(right) + " - (" + text(left) + ")"}});
  }

  void changeAssignment(NodeId id) {
    const std::string target = text(tree_.child(id, 0));
    const NodeId value = tree_.child(id, 1);
    if (tree_.token(id).is("+= -=")) {
      addReversal(value, wrapped({value}, "(-(", "))"));
      add(std::nullopt, {{id, target}}, "", "", "");
    }
    if (tree_.token(id).is("*=") && tree_[value].type.isMatrix()) {
      addOrder(id, {{id, concatenated({target, " = (", text(value), ") * ", target})}});
      factors_.push_back(value);
    }
  }

  // The order of a product.

  void addOrder(NodeId product, std::vector<Edit> edits) {
    addBothWays(Slip::Order, std::move(edits), shortened(text(product)),
                "a product is taken in another order");
  }

  void listFactors(NodeId id, Nodes& factors) const {
    const NodeId inner = tree_.ungrouped(id);
    if (isOperator(inner, "*")) {
      listFactors(tree_.child(inner, 0), factors);
      listFactors(tree_.child(inner, 1), factors);
    } else if (!isScalar(id)) {
      factors.push_back(id);
    }
  }

  // The `i`th of `nodes` gives way to the `order[i]`th.
  std::vector<Edit> permuted(const Nodes& nodes, const std::vector<int>& order) const {
    std::vector<Edit> edits;
    for (int i = 0; i < std::ssize(nodes); ++i) {
      if (order[i] != i) edits.push_back({nodes[i], text(nodes[order[i]])});
    }
    return edits;
  }

  void reorder(NodeId id) {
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
  static bool isLikely(const std::vector<int>& order) {
    int ascents = 0;
    int descents = 0;
    for (std::size_t i = 1; i < order.size(); ++i) {
      ascents += order[i] == order[i - 1] + 1 ? 1 : 0;
      descents += order[i] == order[i - 1] - 1 ? 1 : 0;
    }
    const int breaks = static_cast<int>(order.size()) - 1 - ascents;
    return breaks <= 2 || breaks - descents <= 1;
  }

  // Transposing.

  bool isWrittenOut(NodeId matrix) const {
    const glsl::Type& type = tree_[matrix].type;
    return shader_.calleeOf(matrix).starts_with("mat") && type.rows == type.columns &&
           std::ssize(tree_[matrix].children) == 1 + type.rows * type.rows;
  }

  void transpose(const Nodes& matrices) {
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

  // Unit length.

  void addNormalising(const Nodes& nodes) {
    const std::string subject = subjectOf(nodes[0]);
    add(Slip::NotNormalised, wrapped(nodes, "normalize("), subject, "",
        wordsFor(nodes[0], subject) + " is not normalised");
  }

  void dropNormalising(NodeId id, std::vector<Edit> edits) {
    const std::string subject = isValue(id) ? subjectOf(id) : shortened(text(tree_.child(id, 1)));
    add(Slip::NotNormalised, std::move(edits), subject, wordsFor(id, subject) + " is not normalised", "");
  }

  void normalise(NodeId id) {
    if (!isVector(id)) return;
    if (shader_.calleeOf(id) == "normalize") return dropNormalising(id, unwrapped({id}));
    if (isOperator(id, "/") && shader_.calleeOf(tree_.child(id, 1)) == "length")
      dropNormalising(id, {{id, text(tree_.child(id, 0))}});
    if (isValue(id) || isAmong(shader_.calleeOf(shader_.parentOf(id)), "dot reflect refract") ||
        (tree_[id].kind == NodeKind::Name && tree_[shader_.parentOf(id)].kind != NodeKind::Field))
      addNormalising({id});
  }

  // Clamping.

  // The argument that a call of max, min or clamp holds within bounds; or -1.
  int heldBy(NodeId call) const {
    const std::string_view callee = shader_.calleeOf(call);
    if (callee == "clamp") return 0;
    if (!isAmong(callee, "max min")) return -1;
    return literal(argument(call, 1)) ? 0 : literal(argument(call, 0)) ? 1 : -1;
  }

  void clamp(NodeId id) {
    const std::string subject = subjectOf(id);
    const std::string belowZero = asCode(subject) + " is not clamped, and so goes below 0";
    const std::string mirrored = "a negative value is mirrored by `abs`, and not clamped to 0";
    if (const int held = heldBy(id); held >= 0) {
      const std::string inner = isValue(id) ? subject : shortened(text(argument(id, held)));
      add(Slip::NotClamped, unwrapped({id}, held), inner, asCode(inner) + " is not clamped", "");
      add(Slip::NotClamped, {{id, "abs(" + text(argument(id, held)) + ")"}}, inner, mirrored, "");
    } else if (shader_.calleeOf(id) == "abs") {
      add(Slip::NotClamped, {{id, "max(" + text(argument(id, 0)) + ", 0.0)"}}, subject, "", mirrored);
    } else if (shader_.calleeOf(id) == "dot" ||
               (isScalar(id) && (isValue(id) || isAmong(shader_.calleeOf(shader_.parentOf(id)),
                                                        "pow sqrt mix acos")))) {
      add(Slip::NotClamped, wrapped({id}, "max(", ", 0.0)"), subject, "", belowZero);
      add(Slip::NotClamped, wrapped({id}, "clamp(", ", 0.0, 1.0)"), subject, "",
          asCode(subject) + " is not clamped between 0 and 1");
    }
  }

  // Points and directions.

  void changeW(NodeId id) {
    const std::string point = " is taken for a point, with w = 1, where it is a direction";
    const std::string direction = " is taken for a direction, with w = 0, where it is a point";
    if (isOperator(id, "*")) return widenProduct(id, point);
    const Nodes& parts = tree_[id].children;
    if (!isAmong(shader_.calleeOf(id), "vec3 vec4") || parts.size() < 3) return;
    // In a fragment shader, it is more often a colour and its alpha.
    if (!shader_.isVertex() && !isOperator(shader_.parentOf(id), "*")) return;
    const std::optional<double> w = literal(parts.back());
    if (w != 0.0 && w != 1.0) return;
    const std::string subject = shortened(text(id));
    const std::string first = parts.size() == 3 ? asCode(shortened(text(parts[1]))) : "a vector";
    add(Slip::PointForDirection, {{parts.back(), w == 0.0 ? "1.0" : "0.0"}}, subject,
        first + (w == 0.0 ? point : direction), first + (w == 0.0 ? direction : point));
  }

  // A 3 × 3 matrix has no translation, but a student may use the whole of a 4 × 4 one instead.
  void widenProduct(NodeId id, const std::string& point) {
    const NodeId matrix = tree_.ungrouped(tree_.child(id, 0));
    const NodeId vector = tree_.child(id, 1);
    if (tree_[matrix].type.columns != 3 || !isVector(vector)) return;
    Nodes wholes = tree_.globals("uniform");
    if (shader_.calleeOf(matrix) == "mat3") wholes = {argument(matrix, 0)};
    for (const NodeId whole : wholes) {
      if (tree_[whole].type.columns != 4) continue;
      const std::string name = tree_.isGlobal(whole) ? std::string(tree_.text(whole)) : text(whole);
      add(Slip::PointForDirection,
          {{id, concatenated({"((", name, ") * vec4(", text(vector), ", 1.0)).xyz"})}},
          subjectOf(id), asCode(shortened(text(vector))) + point, "");
    }
  }

  // Degrees.

  void convert(const Nodes& angles) {
    if (angles.empty()) return;
    const std::string subject = subjectOf(angles[0]);
    const std::string raw = "an angle in degrees is used where radians are wanted";
    const std::string twice = "an angle that is already in radians is converted from degrees";
    add(Slip::Degrees, wrapped(angles, "degrees("), subject, raw, twice);
    add(Slip::Degrees, wrapped(angles, "radians("), subject, twice, raw);
    add(Slip::Degrees, wrapped(angles, "radians(radians(", "))"), subject, "",
        "an angle is converted the wrong way, from radians to degrees");
  }

  void convertAngles() {
    Nodes angles;
    std::map<std::string, Nodes> byText;
    for (const char* function : {"sin", "cos", "tan"}) {
      for (const NodeId call : calls_[function]) {
        angles.push_back(argument(call, 0));
        byText[text(angles.back())].push_back(angles.back());
      }
    }
    if (angles.empty()) return;
    // A conversion may have been left out of any part of an angle.
    for (NodeId id = 1; id < tree_.size(); ++id) {
      if (isScalar(id) && isValue(id) && shader_.isWritten(id)) convert({id});
    }
    for (const auto& [variable, uses] : uses_) {
      if (isScalar(uses[0]) && variable != absent) convert(uses);
    }
    for (const auto& [spelling, same] : byText) convert(same);
    if (byText.size() > 1) convert(angles);
    for (const NodeId call : calls_["radians"]) {
      add(Slip::Degrees, unwrapped({call}), subjectOf(call),
          "an angle in degrees is used where radians are wanted", "");
    }
  }

  void leaveOut(NodeId id) {
    if (isValue(id)) add(std::nullopt, wrapped({id}, "(0.0 * (", "))"), "", "", "");
    for (int side = 0; side < 2 && isOperator(id, "+ -"); ++side)
      add(std::nullopt, {{id, text(tree_.child(id, side))}}, "", "", "");
  }

  // One slip may be made in several places at once.
  void changeEverywhere() {
    for (const auto& [variable, uses] : uses_) {
      if (variable == absent || uses.size() < 2) continue;
      if (tree_[uses[0]].type.isMatrix()) continue;
      addBothWays(Slip::Sign, wrapped(uses, "(-(", "))"), text(uses[0]),
                  wordsFor(uses[0], text(uses[0])) + " is reversed");
      if (isVector(uses[0])) addNormalising(uses);
    }
    if (const Nodes& calls = calls_["normalize"]; calls.size() > 1)
      add(Slip::NotNormalised, unwrapped(calls), "", "no direction is normalised", "");
    if (const Nodes& dots = calls_["dot"]; dots.size() > 1)
      add(Slip::NotClamped, wrapped(dots, "max(", ", 0.0)"), shortened(text(dots[0])), "",
          "no dot product is clamped at 0");
    Nodes writtenOut;
    for (const char* type : {"mat2", "mat3", "mat4"})
      std::copy_if(calls_[type].begin(), calls_[type].end(), std::back_inserter(writtenOut),
                   [this](NodeId each) { return isWrittenOut(each); });
    if (writtenOut.size() > 1) transpose(writtenOut);
    convertAngles();
    swapAcrossProducts();
  }

  // A product may be spread over several statements.
  void swapAcrossProducts() {
    constexpr std::size_t mostFactors = 12;
    for (std::size_t i = 0; i < std::min(factors_.size(), mostFactors); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (shader_.lineOf(factors_[i]) != shader_.lineOf(factors_[j]))
          addOrder(shader_.parentOf(factors_[j]), permuted({factors_[j], factors_[i]}, {1, 0}));
      }
    }
  }

  const ShaderEditor& shader_;
  const glsl::SyntaxTree& tree_;
  std::vector<Mutation> found_;
  // By each variable's declaration, and by each built-in function's name.
  std::map<NodeId, Nodes> uses_;
  std::map<std::string_view, Nodes> calls_;
  // The matrices of every product.
  Nodes factors_;
};

}  // namespace

std::vector<Mutation> mutationsOf(const ShaderEditor& shader) { return Mutator(shader).all(); }

}  // namespace glassbox::exercise
