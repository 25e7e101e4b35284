// A wrong sign, a missing normalize or clamp, and a wrong w.
#include "glassbox/base/text.h"
#include "glassbox/exercise/mutator.h"
#include "glassbox/exercise/vector_names.h"

namespace glassbox::exercise {

void Mutator::addReversal(NodeId about, std::vector<Edit> edits) {
  const std::string subject = subjectOf(about);
  addBothWays(Slip::Sign, std::move(edits), subject,
              isScalar(about) ? asCode(subject) + " has the wrong sign"
                              : wordsFor(about, subject) + " is reversed");
}

void Mutator::reverse(NodeId id) {
  const NodeKind kind = tree_[id].kind;
  const NodeId left = tree_.child(id, 0);
  const NodeId right = tree_.child(id, 1);
  if (kind == NodeKind::Prefix && tree_.token(id).is("-")) {
    addReversal(left, {{id, "(" + text(left) + ")"}});
  } else if (isValue(id) || kind == NodeKind::Name || kind == NodeKind::Field ||
             kind == NodeKind::Call || (kind == NodeKind::Literal && literal(id) != 0.0)) {
    addReversal(id, wrapped({id}, "(-(", "))"));
  }
  if (!isOperator(id, "+ -")) return;
  const bool adds = tree_.token(id).is("+");
  addReversal(right, {{id, text(left) + (adds ? " - " : " + ") + text(right)}});
  if (!adds) addReversal(id, {{id, text(right) + " - (" + text(left) + ")"}});
}

void Mutator::addNormalising(const Nodes& nodes) {
  const std::string subject = subjectOf(nodes[0]);
  add(Slip::NotNormalised, wrapped(nodes, "normalize("), subject, "",
      wordsFor(nodes[0], subject) + " is not normalised");
}

void Mutator::dropNormalising(NodeId id, std::vector<Edit> edits) {
  const std::string subject = isValue(id) ? subjectOf(id) : shortened(text(tree_.child(id, 1)));
  add(Slip::NotNormalised, std::move(edits), subject, wordsFor(id, subject) + " is not normalised",
      "");
}

void Mutator::normalise(NodeId id) {
  if (!isVector(id)) return;
  if (shader_.calleeOf(id) == "normalize") return dropNormalising(id, unwrapped({id}));
  if (isOperator(id, "/") && shader_.calleeOf(tree_.child(id, 1)) == "length")
    dropNormalising(id, {{id, text(tree_.child(id, 0))}});
  if (isValue(id) || isAmong(shader_.calleeOf(shader_.parentOf(id)), "dot reflect refract") ||
      (tree_[id].kind == NodeKind::Name && tree_[shader_.parentOf(id)].kind != NodeKind::Field))
    addNormalising({id});
}

// The argument that a call of max, min or clamp holds within bounds; or -1.
int Mutator::heldBy(NodeId call) const {
  const std::string_view callee = shader_.calleeOf(call);
  if (callee == "clamp") return 0;
  if (!isAmong(callee, "max min")) return -1;
  return literal(argument(call, 1)) ? 0 : literal(argument(call, 0)) ? 1 : -1;
}

void Mutator::clamp(NodeId id) {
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

void Mutator::changeW(NodeId id) {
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
void Mutator::widenProduct(NodeId id, const std::string& point) {
  const NodeId matrix = tree_.ungrouped(tree_.child(id, 0));
  const NodeId vector = tree_.child(id, 1);
  if (tree_[matrix].type.columns != 3 || !isVector(vector)) return;
  Nodes wholes = tree_.globals("uniform");
  if (shader_.calleeOf(matrix) == "mat3") wholes = {argument(matrix, 0)};
  for (const NodeId whole : wholes) {
    if (tree_[whole].type.columns != 4) continue;
    const std::string name = tree_.isGlobal(whole) ? std::string(tree_.text(whole)) : text(whole);
    add(Slip::PointForDirection,
        {{id, concatenated({"((", name, ") * vec4(", text(vector), ", 1.0)).xyz"})}}, subjectOf(id),
        asCode(shortened(text(vector))) + point, "");
  }
}

}  // namespace glassbox::exercise
