#include "glassbox/import/obj_vertices.h"

#include <algorithm>
#include <array>
#include <istream>

#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

namespace glassbox::obj {
namespace {

std::string_view takeDigits(std::string_view& rest) {
  std::size_t count = 0;
  while (count < rest.size() && isDigit(rest[count])) ++count;
  const std::string_view digits = rest.substr(0, count);
  rest.remove_prefix(count);
  return digits;
}

bool takeEither(std::string_view& rest, char one, char other) {
  if (!rest.starts_with(one) && !rest.starts_with(other)) return false;
  rest.remove_prefix(1);
  return true;
}

// A whole number of this many digits can still be squared in a float.
constexpr int mostWholeDigits = 18;
constexpr int largestExponent = 9999;

// Why the word will not do as a number, or null if it will.
const char* numberFault(std::string_view word) {
  std::string_view rest = word;
  takeEither(rest, '+', '-');
  std::string_view whole = takeDigits(rest);
  const std::string_view fraction = takeEither(rest, '.', '.') ? takeDigits(rest) : "";
  bool complete = !whole.empty() || !fraction.empty();
  int exponent = 0;
  if (takeEither(rest, 'e', 'E')) {
    const bool negative = rest.starts_with('-');
    takeEither(rest, '+', '-');
    const std::string_view digits = takeDigits(rest);
    complete = complete && !digits.empty();
    for (const char digit : digits) {
      exponent = std::min(exponent * 10 + (digit - '0'), largestExponent + 1);
    }
    if (negative) exponent = -exponent;
  }
  if (complete && rest.starts_with(',')) {
    return ", but a number needs a decimal point and no commas.";
  }
  if (!complete || !rest.empty()) return " where a number belongs.";

  while (whole.starts_with('0')) whole.remove_prefix(1);
  const int wholeDigits = static_cast<int>(whole.size()) + std::max(exponent, 0);
  if (wholeDigits > mostWholeDigits) return ", which is too large a number.";
  return exponent < -largestExponent ? ", which is too small a number." : nullptr;
}

// What the statement takes, if `count` numbers are not that; else null.
const char* countFault(std::string_view keyword, std::size_t count) {
  if (keyword == "vn") return count == 3 ? nullptr : "a normal takes 3.";
  if (keyword == "vt") return count >= 1 && count <= 3 ? nullptr : "a UV takes 1 to 3.";
  // x y z, then perhaps a weight, or r g b, or r g b a.
  const bool suits = count == 3 || count == 4 || count == 6 || count == 7;
  return suits ? nullptr : "a vertex takes 3, or 6 with a colour.";
}

// Lets a stream read a string without the copy that istringstream would make.
struct StringBuffer : std::streambuf {
  explicit StringBuffer(std::string& text) {
    setg(text.data(), text.data(), text.data() + text.size());
  }
};

template <int Size>
std::vector<glm::vec<Size, float>> vectorsOf(const std::vector<float>& numbers) {
  std::vector<glm::vec<Size, float>> vectors(numbers.size() / Size);
  for (std::size_t i = 0; i < numbers.size(); ++i) vectors[i / Size][i % Size] = numbers[i];
  return vectors;
}

// Most programs write colours from 0 to 1, overshooting a little at times; some write 0 to 255.
std::vector<glm::vec3> colorsOf(std::vector<float> numbers) {
  const float full = *std::max_element(numbers.begin(), numbers.end()) >= 2 ? 255 : 1;
  for (float& number : numbers) number = std::clamp(number / full, 0.0F, 1.0F);
  return vectorsOf<3>(numbers);
}

}  // namespace

std::optional<Failure> VertexReader::add(std::string_view keyword, Words& words) {
  std::array<std::string_view, 6> numbers;
  std::size_t count = 0;
  for (std::string_view word = words.next(); !word.empty(); word = words.next(), ++count) {
    if (const char* fault = numberFault(word)) {
      return failureAt(words.line(), "has " + quotedWord(word) + fault);
    }
    if (count < numbers.size()) numbers[count] = word;
  }
  if (const char* fault = countFault(keyword, count)) {
    const char* noun = count == 1 ? " number, but " : " numbers, but ";
    return failureAt(words.line(), "has " + std::to_string(count) + noun + fault);
  }

  // A vertex's weight is left out: it shapes curved surfaces, and is not a w to divide by.
  const bool hasColor = count >= 6;
  colored_ = colored_ || hasColor;
  checked_ += keyword;
  for (std::size_t i = 0; i < (hasColor ? 6 : 3); ++i) (checked_ += ' ') += numbers[i];
  checked_ += '\n';
  return std::nullopt;
}

VertexLists VertexReader::finish() {
  StringBuffer buffer(checked_);
  std::istream stream(&buffer);
  tinyobj::attrib_t read;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> materials;
  // It can fail only on kinds of statement that it has not been given.
  tinyobj::LoadObj(&read, &shapes, &materials, nullptr, nullptr, &stream);

  VertexLists lists;
  lists.positions = vectorsOf<3>(read.vertices);
  if (colored_) lists.colors = colorsOf(std::move(read.colors));
  lists.uvs = vectorsOf<2>(read.texcoords);
  lists.normals = vectorsOf<3>(read.normals);
  for (glm::vec3& normal : lists.normals) normal = unitOrZero(normal);
  return lists;
}

}  // namespace glassbox::obj
