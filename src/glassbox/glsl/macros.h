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

  // As #line does: the line after `line` is to be `number`, for __LINE__, and in `file`.
  void renumber(int line, int number, std::optional<int> file);

  // Defines a macro that the shader starts with, changes it or, with no value, removes it.
  void predefine(std::string_view name, std::optional<int> value);

  // `tokens` is what follows #define, and begins with a word.
  void define(std::span<const Token> tokens);
  void undefine(const Token& name);
  bool isDefined(std::string_view name) const { return lookUp(names_, name) != 0; }
  // Where a macro's name is, in its #define.
  Span definitionOf(std::string_view name) const { return macros_[lookUp(names_, name) - 1].span; }

  // In a condition, `defined NAME` becomes 1 or 0. Give `unfinished` if more tokens may follow: it
  // gets a call at the end that is not closed yet.
  Tokens expand(Tokens tokens, bool inCondition = false, int depth = 0,
                Tokens* unfinished = nullptr);

  void fail(const Token& at, std::initializer_list<std::string_view> message);

 private:
  struct Macro {
    bool takesArguments = false;
    // Each parameter's position, from 1.
    NameTable parameters;
    Tokens body;
    // Its parameters and body as they were written. Only the same may be defined again.
    std::string spelling;
    // On line 0 if it is predefined.
    Span span;
    bool beingExpanded = false;
  };
  // What a #line does to the lines after it.
  struct Numbering {
    int line = 0;
    std::int64_t offset = 0;
    int file = 0;
  };
  class Input;

  bool mayChange(const Token& name);
  Token lineOrFile(const Token& name) const;
  Token readDefined(Input& input, const Token& word);
  std::optional<std::vector<Tokens>> readArguments(Input& input, Token& call);
  Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments, const Token& call);
  bool afford(const Token& token, const Token& call);

  std::optional<Remark>& fault_;
  // Places in `macros_`, from 1.
  NameTable names_;
  std::vector<Macro> macros_;
  std::vector<Numbering> numberings_{Numbering()};
  std::size_t bytesSpent_ = 0;
};

}  // namespace glassbox::glsl
