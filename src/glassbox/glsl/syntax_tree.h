#pragma once

#include <optional>
#include <string_view>

#include "glassbox/glsl/token.h"
#include "glassbox/glsl/type.h"

// A parsed shader, as plain data: one list of tokens, and one list of nodes that refer to the
// tokens and to each other by index.
namespace glassbox::glsl {

using NodeId = int;

// Stands for a child that was left out, such as the `else` of an `if`.
inline constexpr NodeId absent = 0;

// Beside each kind is its own token, in quotes or by name, and then its children in order. A ?
// marks a child that may be `absent`; after a syntax error, any may be.
enum class NodeKind : std::uint8_t {
  Absent,

  Literal,   // a number, "true" or "false"
  Name,      // the name
  Grouping,  // "(": expression
  Call,  // "(": callee, arguments… The callee of float[2](…) is an Index, of a.length() a Field
  Field,        // the member's name or the swizzle: operand
  Index,        // "[": operand, index?
  Prefix,       // the operator: operand
  Postfix,      // "++" or "--": operand
  Binary,       // the operator, which may be ",": left, right
  Assignment,   // "=", "+=" and so on: target, value
  Conditional,  // "?": condition, if true, if false

  Qualifier,    // the word: for "layout", what is in its brackets…
  ArraySize,    // "[": size?
  TypeName,     // the name, or "struct": Struct?, ArraySize?, Qualifiers…
  Struct,       // its name, or "struct": Declarations… Also the members of a uniform block
  Variable,     // its name: ArraySize?, initialiser?
  Declaration,  // its first token: TypeName, Variables…
  Function,     // its name: TypeName, Block?, a Declaration for each parameter…
  Precision,    // "precision": TypeName
  Requalify,    // its first token: Qualifiers and Names…, as in `invariant gl_Position;`

  Block,       // "{": statements… The root is one too, with no braces
  Expression,  // its first token: expression?
  If,          // "if": condition, statement, statement?
  For,         // "for": statement, condition?, expression?, statement
  While,       // "while": condition, statement. A loop's condition may be a Declaration
  DoWhile,     // "do": statement, condition
  Switch,      // "switch": expression, Block
  Case,        // "case" or "default": expression?
  Jump,        // "return", "break", "continue" or "discard": expression?
};

enum class Precision : std::uint8_t { Unstated, Low, Medium, High };

struct Node {
  NodeKind kind = NodeKind::Absent;
  // Indices into the tokens: its own, and the first and last of all that it covers.
  int token = 0;
  int first = 0;
  int last = 0;
  std::vector<NodeId> children;
  NodeId parent = absent;

  // The rest is filled in by `resolve`.
  // Of an expression, a Variable or a TypeName; for a Function, of its result.
  Type type;
  // The Variable, Function or Struct that a Name, Field or TypeName means. It is absent for what
  // the language has built in, and for what nothing declares.
  NodeId declaration = absent;
  // Of a TypeName, from its own qualifier or else the `precision` statement that is in force.
  Precision precision = Precision::Unstated;
};

struct SyntaxTree {
  // The last is an End.
  Tokens tokens;
  // Children come before their parents.
  std::vector<Node> nodes;
  NodeId root = absent;
  // Where the first one is. The parser goes on from the next statement.
  std::optional<Place> syntaxError;
  // The error is that it is nested past the limit. Then the tree is empty.
  bool tooDeep = false;

  const Node& operator[](NodeId id) const { return nodes[id]; }
  NodeId size() const { return static_cast<NodeId>(nodes.size()); }
  const Token& token(NodeId id) const { return tokens[nodes[id].token]; }
  std::string_view text(NodeId id) const { return token(id).text; }
  // Absent if it has too few.
  NodeId child(NodeId id, std::size_t index) const;
  // What is inside any brackets around an expression.
  NodeId ungrouped(NodeId id) const;
  // What it covers in the user's file.
  Span span(NodeId id) const;

  // The TypeName of a Variable's declaration.
  NodeId typeNameOf(NodeId variable) const { return child(nodes[variable].parent, 0); }
  // The first Qualifier of a TypeName that is one of `words`, such as "varying in"; or absent.
  NodeId qualifier(NodeId typeName, const char* words) const;
  // Whether a Variable is declared outside every function and struct.
  bool isGlobal(NodeId variable) const;
  bool isInFunction(NodeId id) const;
  // Whether a Declaration is a uniform block with no name after it. Its members are then globals.
  bool isNamelessBlock(NodeId declaration) const;
  // The global Variables that have one of these qualifiers.
  std::vector<NodeId> globals(const char* qualifiers) const;
  // The Function of that name which has a body, or absent.
  NodeId function(const char* name) const;
  // Whether a node is a Name that the shader does not declare.
  bool isUndeclared(NodeId id) const;
  bool usesUndeclared(const char* names) const;
  bool hasLoop() const;
};

// Of a decimal, octal or hexadecimal literal that fits in 32 bits. With `saturate`, a bigger one
// gives the biggest that fits.
std::optional<std::uint32_t> integerValue(const Token& token, bool saturate = false);

}  // namespace glassbox::glsl
