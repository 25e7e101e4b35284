#include "glassbox/interpreter/value_type.h"

#include <algorithm>

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

void addParts(const Part& whole, Split split, const std::vector<Structure>& structures,
              std::vector<Part>& parts) {
  const ValueType& type = whole.type;
  const bool splitsElements = split == Split::ToVectors || type.base == Base::Struct;
  if (splitsElements && (type.length > 0 || type.isMatrix())) {
    const ValueType element = type.element();
    for (int i = 0; i < (type.length > 0 ? type.length : type.columns); ++i) {
      addParts({concatenated({whole.name, "[", std::to_string(i), "]"}), element,
                whole.offset + i * element.size()},
               split, structures, parts);
    }
  } else if (type.base == Base::Struct) {
    for (const Part& member : structures[type.structure].members) {
      addParts(
          {concatenated({whole.name, ".", member.name}), member.type, whole.offset + member.offset},
          split, structures, parts);
    }
  } else {
    parts.push_back(whole);
  }
}

}  // namespace

int ValueType::size() const {
  const int one = base == Base::Void ? 0 : base == Base::Struct ? structureSize : rows * columns;
  return one * std::max(length, 1);
}

ValueType ValueType::element() const {
  ValueType inner = *this;
  if (length > 0) {
    inner.length = 0;
  } else if (columns > 1) {
    inner.columns = 1;
  } else {
    inner.rows = 1;
  }
  return inner;
}

ValueType valueTypeNamed(std::string_view name) {
  const Type plain = builtinType(name);
  ValueType type{plain.base, plain.rows, plain.columns};
  if (type.base != Base::Sampler) return type;
  const auto has = [name](std::string_view part) { return name.find(part) != name.npos; };
  using Shape = SamplerType::Shape;
  type.sampler = {has("Cube")    ? Shape::Cube
                  : has("3D")    ? Shape::Volume
                  : has("Array") ? Shape::Array
                                 : Shape::Flat,
                  has("Shadow"),
                  name[0] == 'i'   ? Base::Int
                  : name[0] == 'u' ? Base::Uint
                                   : Base::Float};
  return type;
}

std::string_view builtinNameOf(ValueType type) {
  constexpr std::string_view names =
      "float vec2 vec3 vec4 int ivec2 ivec3 ivec4 uint uvec2 uvec3 uvec4 bool bvec2 bvec3 bvec4 "
      "mat2 mat3 mat4 mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3 sampler2D samplerCube sampler3D "
      "sampler2DArray sampler2DShadow samplerCubeShadow sampler2DArrayShadow isampler2D "
      "isamplerCube isampler3D isampler2DArray usampler2D usamplerCube usampler3D usampler2DArray ";
  type.length = 0;
  for (std::size_t at = 0; at < names.size(); at = names.find(' ', at) + 1) {
    const std::string_view name = names.substr(at, names.find(' ', at) - at);
    if (valueTypeNamed(name) == type) return name;
  }
  return "";
}

std::vector<Part> partsOf(const Part& whole, Split split,
                          const std::vector<Structure>& structures) {
  std::vector<Part> parts;
  addParts(whole, split, structures, parts);
  return parts;
}

double numberIn(Word word, Base base) {
  if (base == Base::Float) return bitCast<float>(word);
  if (base == Base::Bool) return word != 0 ? 1 : 0;
  if (base == Base::Uint) return word;
  return bitCast<std::int32_t>(word);
}

Word wordFor(double number, Base base) {
  if (base == Base::Float) return bitCast<Word>(static_cast<float>(number));
  if (base == Base::Bool) return number != 0 ? trueWord : 0;
  // NaN fails the test too.
  const bool fits = number > -0x1p32 && number < 0x1p32;
  return fits ? static_cast<Word>(static_cast<std::int64_t>(number)) : 0;
}

}  // namespace glassbox::glsl
