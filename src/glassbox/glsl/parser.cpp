// A recursive-descent parser, with precedence climbing for the binary operators. Each method parses
// the rule that is written above it.
#include "glassbox/glsl/parser.h"

#include <array>

#include "glassbox/base/text.h"
#include "glassbox/glsl/tree_builder.h"

namespace glassbox::glsl {
namespace {

// From the loosest to the tightest.
constexpr std::array<std::string_view, 11> binaryOperators{
    "||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};

class Parser : public TreeBuilder {
 public:
  using TreeBuilder::TreeBuilder;
  using Nodes = std::vector<NodeId>;

  // shader → statement*
  // Only declarations are valid here, but a shader with a stray } is still read to its end.
  Nodes shader() {
    Nodes nodes;
    while (!atEnd()) nodes.push_back(statement());
    return nodes;
  }

 private:
  // Statements

  NodeId statement() {
    const Nesting nesting(*this);
    const int first = position();
    const NodeId node = unrecoveredStatement(first);
    synchronize(first);
    return node;
  }

  NodeId unrecoveredStatement(int first) {
    if (check("{")) return block();
    if (match("if")) return ifStatement(first);
    if (match("for")) return forStatement(first);
    if (match("while")) return add(NodeKind::While, first, first, {bracketed(), statement()});
    if (match("do")) return doStatement(first);
    if (match("switch")) return switchStatement(first);
    // In GLSL ES 1.00, which has no switch, `case` can be a variable.
    if (openSwitches_ > 0 && (match("case") || match("default")))
      return add(NodeKind::Case, first, first, {expressionUpTo(":")});
    if (match("return") || match("break") || match("continue") || match("discard"))
      return add(NodeKind::Jump, first, first, {expressionUpTo(";")});
    if (match("precision")) {
      const NodeId type = typeName(qualifiers(), first + 1);
      expect(";");
      return add(NodeKind::Precision, first, first, {type});
    }
    if (atDeclaration()) return declaration();
    return add(NodeKind::Expression, first, first, {expressionUpTo(";")});
  }

  // block → "{" statement* "}"
  NodeId block() {
    const int first = position();
    if (!match("{")) return error();
    ++openBlocks_;
    Nodes statements;
    while (!atEnd() && !check("}")) statements.push_back(statement());
    --openBlocks_;
    expect("}");
    return add(NodeKind::Block, first, first, std::move(statements));
  }

  // "if" bracketed statement ( "else" statement )?
  NodeId ifStatement(int first) {
    return add(NodeKind::If, first, first,
               {bracketed(), statement(), match("else") ? statement() : absent});
  }

  // "for" "(" statement condition? ";" expression? ")" statement
  NodeId forStatement(int first) {
    expect("(");
    const NodeId start = statement();
    const NodeId test = check(";") ? absent : condition();
    expect(";");
    return add(NodeKind::For, first, first, {start, test, expressionUpTo(")"), statement()});
  }

  // "do" statement "while" bracketed ";"
  NodeId doStatement(int first) {
    const NodeId body = statement();
    expect("while");
    const NodeId test = bracketed();
    expect(";");
    return add(NodeKind::DoWhile, first, first, {body, test});
  }

  // "switch" bracketed block
  NodeId switchStatement(int first) {
    ++openSwitches_;
    const NodeId node = add(NodeKind::Switch, first, first, {bracketed(), block()});
    --openSwitches_;
    return node;
  }

  // bracketed → "(" condition ")"
  NodeId bracketed() {
    expect("(");
    const NodeId inside = condition();
    expect(")");
    return inside;
  }

  // condition → single | expression
  NodeId condition() { return atDeclaration() ? single() : expression(); }

  // Declarations

  // No expression has two words in a row, or a word after `name[…]`. So a declaration can be told
  // without knowing which names are types.
  bool atDeclaration() const {
    if (atQualifier() || check("struct")) return true;
    if (!peek().isWord()) return false;
    // The grammar allows `float, b;`.
    if (check(",", 1)) return builtinType(peek().text).isNumeric();
    int ahead = 1;
    if (check("[", ahead)) {
      for (int open = 1; open > 0; open += check("[", ahead) ? 1 : check("]", ahead) ? -1 : 0) {
        // Stopping at the first sign of an error keeps the search short.
        if (++ahead > longestArraySize || check(";", ahead)) return false;
      }
      ++ahead;
    }
    return peek(ahead).isWord();
  }

  // GLSL ES 1.00 lets a shader use `layout`, `smooth` and `centroid` as names.
  bool atQualifier() const {
    if (check("layout")) return openBlocks_ == 0 && check("(", 1);
    if (check("smooth") || check("centroid")) return peek(1).is("in out centroid");
    return peek().is(
        "const uniform attribute varying in out inout invariant flat lowp mediump highp");
  }

  // qualifiers → ( WORD | "layout" arguments )*
  Nodes qualifiers() {
    // No valid declaration has more, and whatever looks for one of them looks through them all.
    constexpr std::size_t most = 8;
    Nodes nodes;
    while (atQualifier() && nodes.size() < most) {
      const bool isLayout = check("layout");
      const int word = advance();
      nodes.push_back(add(NodeKind::Qualifier, word, word, isLayout ? arguments({}) : Nodes()));
    }
    return nodes;
  }

  // declaration → qualifiers ( WORD ( "," WORD )* )? ";"
  //             | qualifiers typeName ( function | ( variable ( "," variable )* )? ";" )
  NodeId declaration() {
    const int first = position();
    const bool isInvariant = check("invariant");
    Nodes parts = qualifiers();
    if (check(";") || (isInvariant && peek(1).is(", ;"))) {
      while (peek().isWord()) {
        parts.push_back(primary());
        if (!match(",")) break;
      }
      expect(";");
      return add(NodeKind::Requalify, first, first, std::move(parts));
    }
    parts = {typeName(std::move(parts), first)};
    if (peek().isWord() && check("(", 1)) return function(parts[0], first);
    if (!check(";")) {
      match(",");
      do parts.push_back(variable());
      while (match(","));
    }
    expect(";");
    return add(NodeKind::Declaration, first, first, std::move(parts));
  }

  // single → qualifiers typeName variable?
  NodeId single() {
    const int first = position();
    Nodes parts{typeName(qualifiers(), first)};
    if (peek().isWord()) parts.push_back(variable());
    return add(NodeKind::Declaration, first, first, std::move(parts));
  }

  // function → WORD "(" ( "void" | single ( "," single )* )? ")" ( block | ";" )
  NodeId function(NodeId result, int first) {
    const int name = advance();
    Nodes parts{result, absent};
    expect("(");
    if (check("void") && check(")", 1)) advance();
    if (!check(")")) {
      do parts.push_back(single());
      while (match(","));
    }
    expect(")");
    if (!match(";")) parts[1] = block();
    return add(NodeKind::Function, name, first, std::move(parts));
  }

  // typeName → ( WORD | "struct" WORD? members | WORD members ) arraySize?
  NodeId typeName(Nodes qualifiers, int first) {
    const int start = position();
    if (check("struct") && peek(1).isWord()) advance();
    const int name = expectWord();
    const NodeId structure = check("{") ? add(NodeKind::Struct, name, start, members()) : absent;
    qualifiers.insert(qualifiers.begin(), {structure, arraySize()});
    return add(NodeKind::TypeName, name, first, std::move(qualifiers));
  }

  // members → "{" declaration* "}"
  Nodes members() {
    const Nesting nesting(*this);
    advance();
    Nodes nodes;
    while (!atEnd() && !check("}")) {
      const int first = position();
      nodes.push_back(declaration());
      synchronize(first);
    }
    expect("}");
    return nodes;
  }

  // variable → WORD arraySize? ( "=" assignment )?
  NodeId variable() {
    if (!peek().isWord()) return error();
    const int name = advance();
    return add(NodeKind::Variable, name, name, {arraySize(), match("=") ? assignment() : absent});
  }

  // arraySize → "[" expression? "]"
  NodeId arraySize() {
    const int first = position();
    return match("[") ? add(NodeKind::ArraySize, first, first, {expressionUpTo("]")}) : absent;
  }

  // Expressions

  // expression? CLOSER
  NodeId expressionUpTo(const char* closer) {
    const NodeId node = check(closer) ? absent : expression();
    expect(closer);
    return node;
  }

  // expression → assignment ( "," assignment )*
  NodeId expression() {
    const int first = position();
    NodeId left = assignment();
    while (check(",")) {
      const int comma = advance();
      left = add(NodeKind::Binary, comma, first, {left, assignment()});
    }
    return left;
  }

  // assignment → binary ( "?" expression ":" assignment | ( "=" | "+=" | … ) assignment )?
  NodeId assignment() {
    const Nesting nesting(*this);
    const int first = position();
    const NodeId left = binary(1);
    const int op = position();
    if (match("?"))
      return add(NodeKind::Conditional, op, first, {left, expressionUpTo(":"), assignment()});
    if (!peek().is("= += -= *= /= %= <<= >>= &= ^= |=")) return left;
    advance();
    return add(NodeKind::Assignment, op, first, {left, assignment()});
  }

  // binary → prefix ( OPERATOR prefix )*, with no operator looser than `loosest`
  NodeId binary(int loosest) {
    const int first = position();
    NodeId left = prefix();
    for (int level = precedenceOf(peek()); level >= loosest; level = precedenceOf(peek())) {
      const Nesting nesting(*this);
      const int op = advance();
      left = add(NodeKind::Binary, op, first, {left, binary(level + 1)});
    }
    return left;
  }

  // prefix → ( "+" | "-" | "!" | "~" | "++" | "--" ) prefix | postfix
  NodeId prefix() {
    if (!peek().is("+ - ! ~ ++ --")) return postfix();
    const Nesting nesting(*this);
    const int op = advance();
    return add(NodeKind::Prefix, op, op, {prefix()});
  }

  // postfix → primary ( arguments | "[" expression? "]" | "." WORD | "++" | "--" )*
  NodeId postfix() {
    const int first = position();
    for (NodeId node = primary();;) {
      const int op = position();
      const NodeKind kind = kindOf(node);
      const bool callable =
          kind == NodeKind::Name || kind == NodeKind::Index || kind == NodeKind::Field;
      if (callable && check("(")) {
        node = add(NodeKind::Call, op, first, arguments({node}));
      } else if (match("[")) {
        node = add(NodeKind::Index, op, first, {node, expressionUpTo("]")});
      } else if (match(".")) {
        node = add(NodeKind::Field, expectWord(), first, {node});
      } else if (match("++") || match("--")) {
        node = add(NodeKind::Postfix, op, first, {node});
      } else {
        return node;
      }
    }
  }

  // arguments → "(" ( "void" | assignment ( "," assignment )* )? ")"
  Nodes arguments(Nodes nodes) {
    advance();
    if (!match("void") && !check(")")) {
      do nodes.push_back(assignment());
      while (match(","));
    }
    expect(")");
    return nodes;
  }

  // primary → NUMBER | "true" | "false" | WORD | "(" expression ")"
  NodeId primary() {
    const int first = position();
    if (match("(")) {
      const NodeId inside = expression();
      expect(")");
      return add(NodeKind::Grouping, first, first, {inside});
    }
    const bool isLiteral = peek().kind == Token::Kind::Number || check("true") || check("false");
    if (!isLiteral && !peek().isWord()) return error();
    advance();
    return add(isLiteral ? NodeKind::Literal : NodeKind::Name, first, first);
  }

  // In tokens, for the size in `float[size] name`.
  static constexpr int longestArraySize = 200;

  int openBlocks_ = 0;
  int openSwitches_ = 0;
};

}  // namespace

SyntaxTree parse(Tokens tokens) {
  Parser parser(std::move(tokens));
  return parser.finish(parser.shader());
}

int precedenceOf(const Token& token) {
  for (std::size_t level = 0; level < binaryOperators.size(); ++level) {
    if (isAmong(token.text, binaryOperators[level])) return static_cast<int>(level) + 1;
  }
  return 0;
}

}  // namespace glassbox::glsl
