#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace glassbox::glsl {

// A place in the user's file. Lines and columns count from 1, and a column is one character,
// however many bytes that takes. What Glassbox adds to a shader is on line 0.
struct Place {
  int line = 0;
  int column = 0;

  bool operator==(const Place&) const = default;
};

// `end` is just past the last character.
struct Span {
  Place begin;
  Place end;

  bool operator==(const Span&) const = default;
};

struct Token {
  // Keywords are words like any other, since the two versions of the language reserve different
  // ones. The preprocessor removes every LineEnd and PastedSpace.
  enum class Kind : std::uint8_t { Word, Number, Symbol, Stray, LineEnd, PastedSpace, End };

  Kind kind = Kind::End;
  bool afterSpace = false;
  // It came out of a macro. A token of the macro's body has the span of the whole call, and a token
  // of an argument keeps its own.
  bool fromMacro = false;
  // It names the macro that it came out of, so it is never expanded. C calls this "painted blue".
  bool painted = false;
  std::string text;
  Span span;

  // Whether it is one of these, which are separated by spaces.
  bool is(const char* spellings) const;
  bool isWord() const { return kind == Kind::Word; }
  int line() const { return span.begin.line; }
};

using Tokens = std::vector<Token>;

// Something to tell the user about a place in a shader.
struct Remark {
  Place place;
  std::string message;
};

// What each name stands for, as an index into some other list.
using NameTable = std::map<std::string, int, std::less<>>;

// 0 for a name that is not there.
inline int lookUp(const NameTable& table, std::string_view name) {
  const auto found = table.find(name);
  return found == table.end() ? 0 : found->second;
}

}  // namespace glassbox::glsl
