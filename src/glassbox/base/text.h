#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

// Without their line ends.
std::vector<std::string_view> splitLines(std::string_view text);

// Whether `word` is one of `words`, which are separated by spaces.
bool isAmong(std::string_view word, std::string_view words);

// Whether this is a later byte of a UTF-8 character, and not its first.
inline bool isContinuationByte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::string concatenated(std::initializer_list<std::string_view> parts);

// If `text` begins with one of the unusual spaces that editors and web pages leave in copied text,
// its length in bytes. Otherwise 0.
std::size_t pastedSpaceLength(std::string_view text);

}  // namespace glassbox
