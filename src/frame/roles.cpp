#include "glassbox/frame/roles.h"

#include <array>
#include <cctype>
#include <span>

namespace glassbox {
namespace {

struct Convention {
  Role role;
  // Each has a space on both sides.
  std::string_view names;
  std::string_view types;
};

constexpr std::array<Convention, 4> attributeConventions{{
    {Role::Position, " position vertexposition coords ", " vec2 vec3 vec4 "},
    {Role::Normal, " normal vertexnormal ", " vec3 vec4 "},
    {Role::Uv, " uv texcoord texcoords texturecoord ", " vec2 "},
    {Role::VertexColor, " color vertexcolor ", " vec3 vec4 "},
}};

constexpr std::array<Convention, 11> uniformConventions{{
    {Role::Model, " model modelmatrix mmatrix world ", " mat4 "},
    {Role::View, " view viewmatrix vmatrix ", " mat4 "},
    {Role::Projection, " projection projectionmatrix pmatrix projmatrix p ", " mat4 "},
    {Role::ModelView, " modelview modelviewmatrix mvmatrix mv worldview ", " mat4 "},
    {Role::ModelViewProjection, " mvpmatrix matrix modelviewprojection worldviewprojection ",
     " mat4 "},
    {Role::NormalMatrix, " normalmatrix nmatrix ", " mat3 mat4 "},
    {Role::Theta, " theta ", " vec3 "},
    {Role::Color, " color ", " vec3 vec4 "},
    {Role::Time, " time seconds ", " float "},
    {Role::Resolution, " resolution ", " vec2 "},
    {Role::PixelRatio, " pixelratio ", " float "},
}};

bool lists(std::string_view words, std::string_view word) {
  return words.find(" " + std::string(word) + " ") != std::string_view::npos;
}

Role roleAmong(std::span<const Convention> conventions, const Variable& variable) {
  std::string plain;
  for (const unsigned char letter : variable.name) {
    if (letter != '_') plain += static_cast<char>(std::tolower(letter));
  }
  const bool prefixed = plain.find_first_of("auv") == 0;
  // The whole name first, so that `vMatrix` is the view matrix and not a prefixed `matrix`.
  for (const std::string& name : {plain, prefixed ? plain.substr(1) : plain}) {
    for (const Convention& convention : conventions) {
      if (lists(convention.names, name) && lists(convention.types, variable.type.name)) {
        return convention.role;
      }
    }
  }
  return Role::None;
}

}  // namespace

Role attributeRole(const Variable& attribute) { return roleAmong(attributeConventions, attribute); }

Role uniformRole(const Variable& uniform) {
  if (uniform.type.family == GlslType::Family::Sampler2D) return Role::Texture;
  return uniform.count == 1 ? roleAmong(uniformConventions, uniform) : Role::None;
}

}  // namespace glassbox
