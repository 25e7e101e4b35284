#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "glassbox/glsl/limits.h"
#include "glassbox/glsl/token.h"

namespace glassbox::glsl {

// The macros that are defined so far, and their expansion. The rules are C's, without # and ##.
class Macros {
 public:
  // The first fault is put in `fault`. Work goes on after it, as well as it can.
  explicit Macros(std::optional<Remark>& fault) : fault_(fault) {}

  // What #line has done to __LINE__ and __FILE__.
  std::int64_t lineOffset = 0;
  int file = 0;

  // Defines one of the language's own macros, changes it or, with no value, removes it.
  void predefine(std::string_view name, std::optional<int> value);

  // `tokens` is what follows #define, and begins with a word.
  void define(std::span<const Token> tokens);
  void undefine(const Token& name);
  bool isDefined(std::string_view name) const { return lookUp(names_, name) != 0; }

  // In a condition, `defined NAME` becomes 1 or 0.
  Tokens expand(Tokens tokens, bool inCondition = false, int depth = 0);

  void fail(const Token& at, std::initializer_list<std::string_view> message);

 private:
  struct Macro {
    bool takesArguments = false;
    // Each parameter's position, from 1.
    NameTable parameters;
    Tokens body;
    // Its parameters and body as they were written. Only the same may be defined again.
    std::string spelling;
    bool beingExpanded = false;
  };
  class Input;

  bool mayChange(const Token& name);
  Token readDefined(Input& input, const Token& word);
  std::optional<std::vector<Tokens>> readArguments(Input& input, Token& call);
  Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments, const Token& call);
  bool afford(const Token& token, const Token& call);

  std::optional<Remark>& fault_;
  // Places in `macros_`, from 1.
  NameTable names_;
  std::vector<Macro> macros_;
  std::size_t bytesSpent_ = 0;
};

}  // namespace glassbox::glsl
