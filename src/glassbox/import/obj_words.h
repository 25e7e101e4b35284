#pragma once

#include <string>
#include <string_view>

#include "glassbox/base/result.h"

namespace glassbox::obj {

// Splits an OBJ or MTL file into statements and their words. Comments, line endings, byte order
// marks and backslash continuations go no further than this.
class Words {
 public:
  explicit Words(std::string_view text) : rest_(text) {}

  // Skips what is left of this statement and gives the next one's first word; empty at the end.
  std::string_view nextKeyword();

  // Empty at the end of the statement.
  std::string_view next();

  std::string_view peek() const { return Words(*this).next(); }

  // The rest of the statement as one name, which may have spaces and backslashes in it.
  std::string_view restOfLine();

  // The line of the latest word, from 1.
  int line() const { return line_; }

 private:
  void skipLine();

  std::string_view rest_;
  int line_ = 1;
  bool started_ = false;
};

// `fault` follows "line 12 ", so it starts with a verb.
Failure failureAt(int line, const std::string& fault);

// In double quotes, and cut short if it is long.
std::string quotedWord(std::string_view word);

inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool isLetter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

}  // namespace glassbox::obj
