#include "glassbox/inspect/hazards.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "glassbox/base/text.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

using glsl::NodeKind;

// An operator, or a call of a built-in function, with its operands.
struct Operation {
  std::string_view name;
  std::span<const glsl::NodeId> operands;
};

// It has no name if it only hands on a value from elsewhere.
Operation operationOf(const glsl::SyntaxTree& tree, glsl::NodeId node) {
  const std::span<const glsl::NodeId> children = tree[node].children;
  std::string_view text = tree.text(node);
  if (tree[node].kind == NodeKind::Call && tree.isUndeclared(children[0]))
    return {tree.text(children[0]), children.subspan(1)};
  if (tree[node].kind == NodeKind::Assignment) text.remove_suffix(1);
  const bool computes =
      tree[node].kind == NodeKind::Assignment || tree[node].kind == NodeKind::Binary;
  return {computes && text != "," ? text : "", children};
}

// The cases that the GLSL ES specification leaves undefined, for one component.
std::string undefinedCase(std::string_view name, bool isReal, std::size_t count, double x, double y,
                          double z) {
  const auto say = [](std::string_view before, double number, std::string_view after = "") {
    return concatenated({before, brief(number), after});
  };
  if (name == "pow" && x < 0) return say("raises a negative number, ", x, ", to a power");
  if (name == "pow" && x == 0 && y <= 0) return say("raises 0 to the power ", y);
  if ((name == "sqrt" && x < 0) || (name == "inversesqrt" && x <= 0) ||
      (isAmong(name, "log log2") && x <= 0))
    return say("is given ", x, name == "sqrt" ? ", which is negative" : ", which is not above 0");
  if ((isAmong(name, "asin acos") && std::abs(x) > 1) || (name == "atanh" && std::abs(x) >= 1))
    return say("is given a number that is ", std::abs(x) - 1, " outside its range of −1 to 1");
  if (name == "acosh" && x < 1) return say("is given ", x, ", which is below 1");
  if (name == "atan" && count == 2 && x == 0 && y == 0) return "asks for the angle of (0, 0)";
  if (name == "smoothstep" && x >= y)
    return say("has a first edge, ", x, say(", that is not below its second, ", y));
  if (name == "clamp" && y > z)
    return say("has a lower limit, ", y, say(", that is above its upper, ", z));
  if (isAmong(name, "uint uvec2 uvec3 uvec4") && isReal && x < 0) return say("makes a uint of ", x);
  if (isAmong(name, "/ %") && !isReal && y == 0) return "divides a whole number by 0";
  if (name == "%" && (x < 0 || y < 0)) return say("has a negative operand, ", std::min(x, y));
  if (isAmong(name, "<< >>") && (y < 0 || y >= 32)) return say("shifts by ", y, " bits");
  return "";
}

template <typename Test>
bool any(const std::vector<double>& numbers, Test test) {
  return std::any_of(numbers.begin(), numbers.end(), test);
}

}  // namespace

std::string whyUndefined(const glsl::SyntaxTree& tree, glsl::NodeId node,
                         const LatestValues& latest) {
  const Operation operation = operationOf(tree, node);
  const std::size_t count = operation.operands.size();
  if (count == 0 || operation.name.empty() || isAmong(operation.name, "* + - <")) return "";
  const auto operand = [&](std::size_t which, std::size_t i) {
    const std::vector<double>& numbers = latest[operation.operands[std::min(which, count - 1)]];
    return numbers.empty() ? 1 : numbers[i % numbers.size()];
  };
  const bool isReal = tree[operation.operands[0]].type.base == glsl::Base::Float;
  for (std::size_t i = 0; i < latest[node].size(); ++i) {
    std::string found =
        undefinedCase(operation.name, isReal, count, operand(0, i), operand(1, i), operand(2, i));
    if (!found.empty()) return found += ". GLSL leaves the result undefined, so GPUs differ.";
  }
  return "";
}

std::string whyNotFinite(const glsl::SyntaxTree& tree, glsl::NodeId node,
                         const LatestValues& latest) {
  const auto isNan = [](double each) { return std::isnan(each); };
  const auto isOdd = [](double each) { return !std::isfinite(each); };
  if (!any(latest[node], isOdd)) return "";
  if (tree[node].kind == NodeKind::Literal) return "is too large for a float, and so is infinite.";
  const Operation operation = operationOf(tree, node);
  const bool makesNan = any(latest[node], isNan);
  bool hadInfinity = false;
  for (const glsl::NodeId each : operation.operands) {
    if (any(latest[each], makesNan ? +isNan : +isOdd)) return "";
    hadInfinity |= any(latest[each], isOdd);
  }
  if (operation.name.empty() || operation.operands.empty()) return "";

  const auto isZero = [](double each) { return each == 0; };
  const bool dividesByZero =
      isAmong(operation.name, "/ mod") && any(latest[operation.operands.back()], isZero);
  const char* reason = hadInfinity                     ? ", from an infinity."
                       : dividesByZero                 ? ", by dividing by 0."
                       : operation.name == "normalize" ? ": a vector of length 0 has no direction."
                       : operation.name == "inverse"   ? ": the matrix has no inverse."
                                                       : ".";
  return concatenated({makesNan ? "makes a NaN" : "makes an infinity", reason});
}

}  // namespace glassbox::inspect
