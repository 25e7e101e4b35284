#include "glassbox/base/wording.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "glassbox/base/text.h"

namespace glassbox {
namespace {

// The Levenshtein distance: how many letters must be added, dropped or changed to turn one word
// into the other.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i <= to.size(); ++i) {
      const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string quoted(std::string_view text, std::size_t longest) {
  if (text.size() <= longest) return '"' + std::string(text) + '"';
  std::size_t end = longest;
  while (end > 0 && isContinuationByte(text[end])) --end;
  return '"' + std::string(text.substr(0, end)) + "…\"";
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number).substr(number < 0 ? 1 : 0);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return (number < 0 ? "−" : "") + digits;
}

std::string sizeInWords(glm::ivec2 size) { return grouped(size.x) + " × " + grouped(size.y); }

std::string fixed(double number, int decimals) {
  if (std::isnan(number)) return "NaN";
  const double unit = std::pow(10, decimals);
  const double units = std::round(std::abs(number) * unit);
  const std::string sign = number < 0 && units > 0 ? "−" : "";
  if (std::isinf(number)) return sign + "∞";
  if (units > 1e15) {
    const int exponent = static_cast<int>(std::log10(std::abs(number)));
    return fixed(number / std::pow(10, exponent), 2) + "e" + std::to_string(exponent);
  }
  std::string digits = std::to_string(static_cast<std::int64_t>(units));
  const auto places = static_cast<std::size_t>(decimals);
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  if (places > 0) digits.insert(digits.size() - places, ".");
  return sign + digits;
}

std::string alternatives(Words words) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
    list += quoted(words[i]);
  }
  return list;
}

std::string_view closestWord(std::string_view typed, Words words) {
  std::string_view closest;
  constexpr std::size_t longestWord = 60;
  if (typed.size() > longestWord) return closest;
  std::size_t least = std::min<std::size_t>((typed.size() + 1) / 3, 2) + 1;
  const std::string from = lowerCase(typed);
  for (const std::string_view word : words) {
    const std::string to = lowerCase(word);
    std::size_t distance = editDistance(from, to);
    // Two letters that have changed places are one slip, and not two.
    if (distance == 2 && std::is_permutation(from.begin(), from.end(), to.begin(), to.end()))
      distance = 1;
    if (distance < least) {
      least = distance;
      closest = word;
    }
  }
  return closest;
}

std::string suggestion(std::string_view typed, Words words) {
  const std::string_view closest = closestWord(typed, words);
  if (!closest.empty()) return " Did you mean " + quoted(closest) + "?";
  constexpr std::size_t mostWorthListing = 50;
  return words.empty() || words.size() > mostWorthListing ? ""
                                                          : " Use " + alternatives(words) + ".";
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

}  // namespace glassbox
