#include "glassbox/draw/program.h"

#include <array>

namespace glassbox {
namespace {

using Family = GlslType::Family;

// Each has its GLenum.
constexpr auto glslTypes = std::to_array<std::pair<unsigned, GlslType>>({
    {0x1406, {"float", Family::Float, 1}},
    {0x8B50, {"vec2", Family::Float, 2}},
    {0x8B51, {"vec3", Family::Float, 3}},
    {0x8B52, {"vec4", Family::Float, 4}},
    {0x1404, {"int", Family::Int, 1}},
    {0x8B53, {"ivec2", Family::Int, 2}},
    {0x8B54, {"ivec3", Family::Int, 3}},
    {0x8B55, {"ivec4", Family::Int, 4}},
    {0x8B56, {"bool", Family::Int, 1}},
    {0x8B57, {"bvec2", Family::Int, 2}},
    {0x8B58, {"bvec3", Family::Int, 3}},
    {0x8B59, {"bvec4", Family::Int, 4}},
    {0x1405, {"uint", Family::Uint, 1}},
    {0x8DC6, {"uvec2", Family::Uint, 2}},
    {0x8DC7, {"uvec3", Family::Uint, 3}},
    {0x8DC8, {"uvec4", Family::Uint, 4}},
    {0x8B5A, {"mat2", Family::Matrix, 4}},
    {0x8B5B, {"mat3", Family::Matrix, 9}},
    {0x8B5C, {"mat4", Family::Matrix, 16}},
    {0x8B65, {"mat2x3", Family::Matrix, 6}},
    {0x8B66, {"mat2x4", Family::Matrix, 8}},
    {0x8B67, {"mat3x2", Family::Matrix, 6}},
    {0x8B68, {"mat3x4", Family::Matrix, 12}},
    {0x8B69, {"mat4x2", Family::Matrix, 8}},
    {0x8B6A, {"mat4x3", Family::Matrix, 12}},
    {0x8B5E, {"sampler2D", Family::Sampler2D, 1}},
    {0x8B60, {"samplerCube", Family::SamplerCube, 1}},
    {0x8B5F, {"sampler3D", Family::OtherSampler, 1}},
    {0x8B62, {"sampler2DShadow", Family::OtherSampler, 1}},
    {0x8DC1, {"sampler2DArray", Family::OtherSampler, 1}},
    {0x8DC4, {"sampler2DArrayShadow", Family::OtherSampler, 1}},
    {0x8DC5, {"samplerCubeShadow", Family::OtherSampler, 1}},
    {0x8DCA, {"isampler2D", Family::OtherSampler, 1}},
    {0x8DCB, {"isampler3D", Family::OtherSampler, 1}},
    {0x8DCC, {"isamplerCube", Family::OtherSampler, 1}},
    {0x8DCF, {"isampler2DArray", Family::OtherSampler, 1}},
    {0x8DD2, {"usampler2D", Family::OtherSampler, 1}},
    {0x8DD3, {"usampler3D", Family::OtherSampler, 1}},
    {0x8DD4, {"usamplerCube", Family::OtherSampler, 1}},
    {0x8DD7, {"usampler2DArray", Family::OtherSampler, 1}},
});

constexpr GlslType otherSampler{"sampler", Family::OtherSampler, 1};

}  // namespace

GlslType glslTypeOf(unsigned glEnum) {
  for (const auto& [known, type] : glslTypes) {
    if (known == glEnum) return type;
  }
  return otherSampler;
}

GlslType glslTypeNamed(std::string_view name) {
  for (const auto& [known, type] : glslTypes) {
    if (type.name == name) return type;
  }
  return otherSampler;
}

Texture::Kind textureKindOf(const GlslType& sampler) {
  const auto has = [&sampler](const char* part) {
    return sampler.name.find(part) != std::string_view::npos;
  };
  return has("Cube")    ? Texture::Kind::Cube
         : has("3D")    ? Texture::Kind::Volume
         : has("Array") ? Texture::Kind::Array
                        : Texture::Kind::Flat;
}

std::string GlslType::setter() const {
  if (family == Family::Matrix) return "uniformMatrix" + std::string(name.substr(3)) + "fv";
  const char* kind = family == Family::Float ? "fv" : family == Family::Uint ? "uiv" : "iv";
  return "uniform" + std::to_string(components) + kind;
}

}  // namespace glassbox
