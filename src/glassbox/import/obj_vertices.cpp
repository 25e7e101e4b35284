#include "glassbox/import/obj_vertices.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "glassbox/import/obj_numbers.h"

namespace glassbox::obj {
namespace {

// What the statement takes, if `count` numbers are not that; else null.
const char* countFault(std::string_view keyword, std::size_t count) {
  if (keyword == "vn") return count == 3 ? nullptr : "a normal takes 3.";
  if (keyword == "vt") return count >= 1 && count <= 3 ? nullptr : "a UV takes 1 to 3.";
  // x y z, then perhaps a weight, or r g b, or r g b a.
  const bool suits = count == 3 || count == 4 || count == 6 || count == 7;
  return suits ? nullptr : "a vertex takes 3, or 6 with a colour.";
}

// Stands for a channel that a vertex does not give, until the file's scale for it is known.
constexpr float notGiven = 1e30F;

// Most programs write colours from 0 to 1, overshooting a little at times; some write 0 to 255.
void scaleColors(std::vector<glm::vec4>& colors) {
  glm::vec4 highest(0);
  for (const glm::vec4& color : colors) {
    highest = glm::max(highest, color * glm::vec4(glm::notEqual(color, glm::vec4(notGiven))));
  }
  const glm::vec4 full(glm::vec3(fullScale(std::max({highest.r, highest.g, highest.b}))),
                       fullScale(highest.a));
  for (glm::vec4& color : colors) {
    color = glm::clamp(color / full, 0.0F, 1.0F);
    // A column of nothing but zeros is padding, and not an invisible model.
    if (highest.a == 0) color.a = 1;
  }
}

// The middle of the vertices that are used, if it is so far off that floats would blur the shape.
glm::dvec3 originFor(const Model& model, const std::vector<glm::dvec3>& positions) {
  glm::dvec3 low(HUGE_VAL);
  glm::dvec3 high(-HUGE_VAL);
  for (const Corner& corner : model.corners) {
    low = glm::min(low, positions[corner.position]);
    high = glm::max(high, positions[corner.position]);
  }
  const glm::dvec3 middle = (low + high) / 2.0;
  const double size = glm::distance(low, high);
  return size > 0 && glm::length(middle) > 16 * size ? middle : glm::dvec3(0);
}

}  // namespace

std::optional<Failure> VertexReader::add(std::string_view keyword, Words& words) {
  const bool isPosition = keyword.size() == 1;
  std::array<double, 7> numbers{0, 0, 0, 0, 0, 0, notGiven};
  std::size_t count = 0;
  bool finite = true;
  for (std::string_view word = words.next(); !word.empty(); word = words.next(), ++count) {
    const Number number = readNumber(word);
    if (number.fault != nullptr) {
      if (isPosition || !isNotFinite(word)) {
        return failureAt(words.line(), "has " + quotedWord(word) + number.fault);
      }
      finite = false;
    }
    if (count < numbers.size()) numbers[count] = number.value;
  }
  if (const char* fault = countFault(keyword, count)) {
    const char* noun = count == 1 ? " number, but " : " numbers, but ";
    return failureAt(words.line(), "has " + std::to_string(count) + noun + fault);
  }

  const glm::dvec3 vector(numbers[0], numbers[1], numbers[2]);
  if (isPosition) {
    // A vertex's weight is left out: it shapes curved surfaces, and is not a w to divide by.
    if (count >= 6) {
      lists_.colors.resize(positions_.size(), glm::vec4(notGiven));
      lists_.colors.emplace_back(numbers[3], numbers[4], numbers[5], numbers[6]);
    }
    positions_.push_back(vector);
  } else if (keyword == "vn") {
    lists_.normals.push_back(finite ? unitOrZero(vector) : glm::vec3(0));
    if (!finite && lineOfBadNormal_ == 0) lineOfBadNormal_ = words.line();
  } else {
    lists_.uvs.push_back(finite ? glm::vec2(vector) : glm::vec2(NAN));
    if (!finite && lineOfBadUv_ == 0) lineOfBadUv_ = words.line();
  }
  return std::nullopt;
}

void VertexReader::finish(Model& model) {
  model.origin = originFor(model, positions_);
  lists_.positions.reserve(positions_.size());
  for (const glm::dvec3& position : positions_) {
    lists_.positions.emplace_back(position - model.origin);
  }
  if (!lists_.colors.empty()) {
    lists_.colors.resize(positions_.size(), glm::vec4(notGiven));
    scaleColors(lists_.colors);
  }

  const auto warn = [&model](int line, const std::string& noun) {
    const std::string fault = "has a " + noun + " that is not a number. Such " + noun;
    if (line > 0) model.warnings.push_back(failureAt(line, fault + "s are made afresh.").reason);
  };
  warn(lineOfBadNormal_, "normal");
  warn(lineOfBadUv_, "UV");
  for (Corner& corner : model.corners) {
    if (corner.uv != missing && std::isnan(lists_.uvs[corner.uv].x)) corner.uv = missing;
  }
  model.lists = std::move(lists_);
}

}  // namespace glassbox::obj
