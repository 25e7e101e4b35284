#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <string_view>

// The small pieces that messages and read-outs are made from.
namespace glassbox {

using Words = std::span<const std::string_view>;

// In double quotes, and cut short if it is long.
std::string quoted(std::string_view text, std::size_t longest = 60);

// 100000 gives "100,000".
std::string grouped(std::int64_t number);

// Such as "1,920 × 1,080".
std::string sizeInWords(glm::ivec2 size);

// With a true minus sign, and never "-0.00".
std::string fixed(double number, int decimals);

// "a", "b" or "c"
std::string alternatives(Words words);

// The one of `words` that `typed` is most likely a misspelling of, or empty.
std::string_view closestWord(std::string_view typed, Words words);

// ` Did you mean "radius"?` where a word is close; otherwise ` Use "a", "b" or "c".`
std::string suggestion(std::string_view typed, Words words);

std::string lowerCase(std::string_view text);

}  // namespace glassbox
