#include "glassbox/glsl/type.h"

#include "glassbox/base/text.h"

namespace glassbox::glsl {

Type builtinType(std::string_view name) {
  using Base = Type::Base;
  if (name == "void") return {Base::Void};
  if (name.empty()) return {};
  const Base base = name[0] == 'b'   ? Base::Bool
                    : name[0] == 'i' ? Base::Int
                    : name[0] == 'u' ? Base::Uint
                                     : Base::Float;
  if (isAmong(name, "bool int uint float")) return {base};
  if (isAmong(name.substr(base == Base::Float ? 0 : 1),
              "sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow samplerCubeShadow "
              "sampler2DArrayShadow")) {
    return {Base::Sampler};
  }
  const auto rows = static_cast<std::uint8_t>(name.back() - '0');
  if (rows < 2 || rows > 4) return {};
  const std::string_view stem = name.substr(0, name.size() - 1);
  if (isAmong(stem, "vec bvec ivec uvec")) return {base, rows};
  if (!isAmong(stem, "mat mat2x mat3x mat4x")) return {};
  return {base, rows, static_cast<std::uint8_t>(name[3] - '0')};
}

Type binaryType(Type left, std::string_view op, Type right) {
  if (op == ",") return right;
  if (isAmong(op, "== != < > <= >= && || ^^")) return {Type::Base::Bool};
  if (isAmong(op, "<< >>") || right.rows == 1) return left;
  if (left.rows == 1 || op != "*") return right;
  // As in linear algebra. A vector is a column on the right of a matrix, and a row on its left.
  if (left.isMatrix()) return {left.base, left.rows, right.columns};
  return right.isMatrix() ? Type{left.base, right.columns} : left;
}

Type elementType(Type indexed) {
  if (indexed.isArray) {
    indexed.isArray = false;
  } else if (indexed.isMatrix()) {
    indexed.columns = 1;
  } else {
    indexed.rows = 1;
  }
  return indexed;
}

}  // namespace glassbox::glsl
