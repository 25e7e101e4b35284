#include "glassbox/exercise/mutator.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/exercise/vector_names.h"

namespace glassbox::exercise {

std::vector<Mutation> Mutator::all() {
  for (NodeId id = 1; id < tree_.size(); ++id) {
    if (!shader_.isWritten(id)) continue;
    if (tree_[id].kind == NodeKind::Assignment) changeAssignment(id);
    if (!shader_.isRead(id)) continue;
    // A matrix's numbers are often written with no decimal point.
    if (tree_[id].type.base == glsl::Type::Base::Int &&
        tree_[shader_.parentOf(id)].kind != NodeKind::Index)
      reverse(id);
    if (tree_[id].type.base != glsl::Type::Base::Float) continue;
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

bool Mutator::isOperator(NodeId id, const char* symbols) const {
  return tree_[id].kind == NodeKind::Binary && tree_.token(id).is(symbols);
}

std::optional<double> Mutator::literal(NodeId id) const {
  id = tree_.ungrouped(id);
  if (isAmong(shader_.calleeOf(id), "vec2 vec3 vec4") && argument(id, 1) == absent)
    id = argument(id, 0);
  if (tree_[id].kind != NodeKind::Literal) return std::nullopt;
  return std::atof(tree_.token(id).text.c_str());
}

// What to call an expression. To reverse the `p` of `v = normalize(p)` is to reverse `v`.
std::string Mutator::subjectOf(NodeId id) const {
  for (NodeId outer = id;; outer = tree_[outer].parent) {
    if (isValue(outer)) return std::string(tree_.text(shader_.variableGiven(outer)));
    const NodeId parent = tree_[outer].parent;
    if (tree_[parent].kind != NodeKind::Grouping && tree_[parent].kind != NodeKind::Prefix &&
        shader_.calleeOf(parent) != "normalize")
      return shortened(text(tree_.ungrouped(id)));
  }
}

std::string Mutator::wordsFor(NodeId id, const std::string& subject) const {
  return tree_[id].type.rows >= 3 && isVector(id) ? vectorNamed(subject) : asCode(subject);
}

std::vector<Edit> Mutator::wrapped(const Nodes& nodes, const char* before,
                                   const char* after) const {
  std::vector<Edit> edits;
  for (const NodeId id : nodes) edits.push_back({id, before + text(id) + after});
  return edits;
}

// Each call gives way to one of its arguments.
std::vector<Edit> Mutator::unwrapped(const Nodes& calls, int index) const {
  std::vector<Edit> edits;
  for (const NodeId id : calls) edits.push_back({id, "(" + text(argument(id, index)) + ")"});
  return edits;
}

void Mutator::add(std::optional<Slip> slip, std::vector<Edit> edits, std::string subject,
                  std::string ifPutIn, std::string ifTakenOut) {
  if (edits.empty()) return;
  found_.push_back(
      {slip, std::move(edits), std::move(subject), std::move(ifPutIn), std::move(ifTakenOut)});
}

// For a change that undoes itself.
void Mutator::addBothWays(Slip slip, std::vector<Edit> edits, std::string subject,
                          const std::string& words) {
  add(slip, std::move(edits), std::move(subject), words, words);
}

void Mutator::changeAssignment(NodeId id) {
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

void Mutator::leaveOut(NodeId id) {
  if (isValue(id)) add(std::nullopt, wrapped({id}, "(0.0 * (", "))"), "", "", "");
  for (int side = 0; side < 2 && isOperator(id, "+ -"); ++side)
    add(std::nullopt, {{id, text(tree_.child(id, side))}}, "", "", "");
}

// One slip may be made in several places at once.
void Mutator::changeEverywhere() {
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

}  // namespace glassbox::exercise
