#pragma once

#include <cstdint>
#include <string_view>

namespace glassbox::glsl {

// The type of a value, as far as it can be told without working out the lengths of arrays.
struct Type {
  enum class Base : std::uint8_t { Unknown, Void, Bool, Int, Uint, Float, Sampler, Struct };

  Base base = Base::Unknown;
  // A vec3 is one column of three rows.
  std::uint8_t rows = 1;
  std::uint8_t columns = 1;
  bool isArray = false;
  // For a struct, the node of the syntax tree that defines it.
  int definition = 0;

  bool isMatrix() const { return columns > 1; }
  // A scalar, a vector or a matrix, or an array of those.
  bool isNumeric() const { return base >= Base::Bool && base <= Base::Float; }
  bool operator==(const Type&) const = default;
};

// Unknown unless `name` is a type that the language has, such as "mat2x3".
Type builtinType(std::string_view name);

// The type of `left op right`.
Type binaryType(Type left, std::string_view op, Type right);

// The type of `indexed[i]`.
Type elementType(Type indexed);

}  // namespace glassbox::glsl
