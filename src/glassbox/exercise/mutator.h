#pragma once

#include <map>
#include <optional>

#include "glassbox/exercise/finding.h"
#include "glassbox/exercise/shader_editor.h"

namespace glassbox::exercise {

// A small change to a shader. Made to the solution, it may put a slip in. Made to an answer, it may
// take one out.
struct Mutation {
  // Nothing for a change that only leaves a term out. That is no classic slip, but it is what some
  // of them look like: a highlight on the wrong side can be the same as none at all.
  std::optional<Slip> slip;
  std::vector<Edit> edits;
  // The variable or the expression to look at.
  std::string subject;
  // These follow "Yours is what you get if". One that is empty means that the change is no classic
  // slip in that direction.
  std::string ifPutIn;
  std::string ifTakenOut;
};

// Finds every mutation that a shader has a place for. Some will not compile.
class Mutator {
 public:
  explicit Mutator(const ShaderEditor& shader) : shader_(shader), tree_(shader.tree()) {}

  std::vector<Mutation> all();

 private:
  using Nodes = std::vector<NodeId>;
  using NodeKind = glsl::NodeKind;
  static constexpr NodeId absent = glsl::absent;

  std::string text(NodeId id) const { return shader_.textOf(id); }
  NodeId argument(NodeId call, int index) const { return tree_.child(call, index + 1); }
  bool isOperator(NodeId id, const char* symbols) const;
  bool isScalar(NodeId id) const { return tree_[id].type.rows == 1; }
  bool isVector(NodeId id) const { return !isScalar(id) && !tree_[id].type.isMatrix(); }
  bool isValue(NodeId id) const { return shader_.variableGiven(id) != absent; }
  std::optional<double> literal(NodeId id) const;
  std::string subjectOf(NodeId id) const;
  std::string wordsFor(NodeId id, const std::string& subject) const;
  std::vector<Edit> wrapped(const Nodes& nodes, const char* before, const char* after = ")") const;
  std::vector<Edit> unwrapped(const Nodes& calls, int index = 0) const;
  void add(std::optional<Slip> slip, std::vector<Edit> edits, std::string subject,
           std::string ifPutIn, std::string ifTakenOut);
  void addBothWays(Slip slip, std::vector<Edit> edits, std::string subject,
                   const std::string& words);
  void changeAssignment(NodeId id);
  void leaveOut(NodeId id);
  void changeEverywhere();

  // These are in vector_slips.cpp.
  void addReversal(NodeId about, std::vector<Edit> edits);
  void reverse(NodeId id);
  void addNormalising(const Nodes& nodes);
  void dropNormalising(NodeId id, std::vector<Edit> edits);
  void normalise(NodeId id);
  int heldBy(NodeId call) const;
  void clamp(NodeId id);
  void changeW(NodeId id);
  void widenProduct(NodeId id, const std::string& point);

  // These are in matrix_slips.cpp.
  void addOrder(NodeId product, std::vector<Edit> edits);
  void listFactors(NodeId id, Nodes& factors) const;
  std::vector<Edit> permuted(const Nodes& nodes, const std::vector<int>& order) const;
  void reorder(NodeId id);
  static bool isLikely(const std::vector<int>& order);
  bool isWrittenOut(NodeId matrix) const;
  void transpose(const Nodes& matrices);
  void swapAcrossProducts();

  // These are in angle_slips.cpp.
  void convert(const Nodes& angles);
  void convertAngles();

  const ShaderEditor& shader_;
  const glsl::SyntaxTree& tree_;
  std::vector<Mutation> found_;
  // By each variable's declaration, and by each built-in function's name.
  std::map<NodeId, Nodes> uses_;
  std::map<std::string_view, Nodes> calls_;
  // The matrices of every product.
  Nodes factors_;
};

}  // namespace glassbox::exercise
