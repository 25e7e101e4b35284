#pragma once

#include <string>
#include <vector>

#include "glassbox/glsl/type.h"
#include "glassbox/interpreter/lanes.h"
#include "glassbox/interpreter/textures.h"

namespace glassbox::glsl {

using Base = Type::Base;

// A type with its lengths worked out. A value of it is a run of numbers: a matrix column by column,
// a struct member by member, and a sampler as the number of its texture unit.
struct ValueType {
  Base base = Base::Void;
  int rows = 1;
  int columns = 1;
  // 0 unless it is an array.
  int length = 0;
  // For a struct, its place among the shader's structs, and how many numbers one of them has.
  int structure = 0;
  int structureSize = 0;
  SamplerType sampler{};

  bool isMatrix() const { return columns > 1 && length == 0; }
  // A scalar, a vector or a matrix.
  bool isNumeric() const { return base >= Base::Bool && base <= Base::Float && length == 0; }
  int size() const;
  // The type of `value[i]`.
  ValueType element() const;

  bool operator==(const ValueType&) const = default;
};

// A named stretch of a larger value.
struct Part {
  std::string name;
  ValueType type;
  int offset = 0;
};

struct Structure {
  std::string name;
  std::vector<Part> members;
  // 1 if it has no struct inside it.
  int depth = 1;
};

// `Base::Unknown` unless `name` is a type that the language has.
ValueType valueTypeNamed(std::string_view name);

// Such as "mat2x3". An array has the name of its element, and a struct has none.
std::string_view builtinNameOf(ValueType type);

// How far `partsOf` takes a value apart.
enum class Split {
  // As GL lists uniforms: "lights[0].color", but an array of numbers stays whole.
  Structs,
  // Into scalars and vectors: "weights[2]", "tbn[1]".
  ToVectors,
};

std::vector<Part> partsOf(const Part& whole, Split split, const std::vector<Structure>& structures);

// Between a register's bits and the number that they stand for. A double holds any of them exactly.
double numberIn(Word word, Base base);
Word wordFor(double number, Base base);

}  // namespace glassbox::glsl
