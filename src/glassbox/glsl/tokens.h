#pragma once

#include <string>
#include <string_view>
#include <vector>

// Just enough reading of GLSL to see what a shader declares and uses. The browser compiles it.
namespace glassbox {

// Without their line ends.
std::vector<std::string_view> splitLines(std::string_view text);

// Whether `word` is one of `words`, which are separated by spaces.
bool isAmong(std::string_view word, std::string_view words);

// Comments and pasted odd spaces become plain spaces, and line ends become "\n". Everything else
// keeps its line and column.
std::string plainCode(std::string_view source);

// A name, a number or one other character.
struct Token {
  std::string_view text;
  int line = 1;
  int column = 1;
  // How many brackets, of any kind, are open around it.
  int depth = 0;
  // On a line that begins with #.
  bool inDirective = false;
};

// `code` comes from `plainCode`, and must outlive the tokens.
std::vector<Token> tokenize(std::string_view code);

bool mentions(const std::vector<Token>& tokens, std::string_view words);

struct Declaration {
  std::string_view type;
  Token name;
  // With `flat`, which both stages must agree on.
  bool flat = false;
};

// The global variables that have one of these qualifiers, such as "varying out".
std::vector<Declaration> declarations(const std::vector<Token>& tokens,
                                      std::string_view qualifiers);

}  // namespace glassbox
