#include "glassbox/compose/roles.h"

#include <algorithm>
#include <array>
#include <span>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"

namespace glassbox {
namespace {

struct Convention {
  Role role;
  std::string_view names;
  std::string_view types;
};

constexpr std::array<Convention, 4> attributeConventions{{
    {Role::Position, "position pos coords coordinates vertex", "vec2 vec3 vec4"},
    {Role::Normal, "normal norm", "vec3 vec4"},
    {Role::Uv, "uv uvs st texcoord texcoords texcoord0 texturecoord texturecoords",
     "vec2 vec3 vec4"},
    {Role::VertexColor, "color colour", "vec3 vec4"},
}};

// A name may also end in "matrix" or "mat".
constexpr std::array<Convention, 27> uniformConventions{{
    {Role::Model, "model m world xform", "mat4"},
    {Role::View, "view v camera", "mat4"},
    {Role::Projection, "projection p proj perspective", "mat4"},
    {Role::ModelView, "modelview mv worldview", "mat4"},
    {Role::ViewProjection, "viewprojection viewproj vp projectionview", "mat4"},
    {Role::ModelViewProjection, "mvp matrix modelviewprojection worldviewprojection transform",
     "mat3 mat4"},
    {Role::InverseModel, "inv inversemodel modelinverse worldinverse", "mat4"},
    {Role::InverseView, "viewinverse inverseview invview", "mat3 mat4"},
    {Role::InverseModelView, "invmv inversemodelview modelviewinverse", "mat3 mat4"},
    {Role::InverseViewProjection, "viewprojectioninverse viewdirectionprojectioninverse", "mat4"},
    {Role::NormalMatrix, "normal n", "mat3 mat4"},
    {Role::WorldNormalMatrix, "worldinversetranspose modelinversetranspose", "mat3 mat4"},
    {Role::CameraPosition,
     "cameraposition camerapos eyeposition eyepos viewposition viewpos viewworldposition "
     "worldcameraposition",
     "vec3 vec4"},
    {Role::Theta, "theta", "vec3"},
    {Role::Color, "color colour fragcolor", "vec3 vec4"},
    {Role::Time, "time seconds globaltime elapsedtime", "float"},
    {Role::Resolution, "resolution", "vec2 vec3"},
    {Role::Pointer, "mouse", "vec2 vec4"},
    {Role::PixelRatio, "pixelratio", "float"},
    // Shadertoy's and glslCanvas's. Their prefix is needed, since `frame` alone could mean
    // anything.
    {Role::Drag, "imouse", "vec4"},
    {Role::Frame, "iframe", "int float"},
    {Role::FrameTime, "itimedelta udelta", "float"},
    {Role::FrameRate, "iframerate", "float"},
    {Role::Date, "idate udate", "vec4"},
    {Role::SampleRate, "isamplerate", "float"},
    {Role::TextureTime, "ichanneltime", "float"},
    {Role::TextureSize, "ichannelresolution texresolution textureresolution", "vec2 vec3"},
}};

using Conventions = std::span<const Convention>;

Conventions conventionsFor(InputKind kind) {
  return kind == InputKind::Attribute ? Conventions(attributeConventions)
                                      : Conventions(uniformConventions);
}

// What is left of a name with and without each thing that courses put around it, plainest first.
std::vector<std::string> stemsOf(std::string_view name, const GlslType& type) {
  std::string plain = lowerCase(name);
  std::erase(plain, '_');
  std::vector<std::string> stems;
  const auto add = [&](const std::string& stem) {
    stems.push_back(stem);
    if (type.family != GlslType::Family::Matrix) return;
    for (const std::string_view suffix : {"matrix", "mat"}) {
      if (stem.ends_with(suffix)) stems.push_back(stem.substr(0, stem.size() - suffix.size()));
    }
  };
  // A letter before an underscore is surely a prefix: `v_matrix` means `matrix`, though `vMatrix`
  // is a view matrix.
  if (name.size() > 2 && name[1] == '_') add(plain.substr(1));
  for (const std::string_view prefix :
       {"", "a", "u", "v", "i", "f", "in", "vert", "vertex", "avertex", "frag"}) {
    if (plain.starts_with(prefix)) add(plain.substr(prefix.size()));
  }
  return stems;
}

// An array has no role, unless it is one that says something of each texture.
bool suits(const Convention& convention, const Variable& input) {
  const bool perTexture =
      convention.role == Role::TextureTime || convention.role == Role::TextureSize;
  return (input.count == 1 || perTexture) && isAmong(input.type.name, convention.types);
}

Role roleAmong(Conventions conventions, const Variable& variable) {
  for (const std::string& stem : stemsOf(variable.name, variable.type)) {
    for (const Convention& convention : conventions) {
      if (isAmong(stem, convention.names) && suits(convention, variable)) {
        return convention.role;
      }
    }
  }
  return Role::None;
}

}  // namespace

Role attributeRole(const Variable& attribute) { return roleAmong(attributeConventions, attribute); }

Role uniformRole(const Variable& uniform) {
  if (uniform.type.isSampler()) return Role::Texture;
  // glslCanvas numbers its textures: u_tex0, with u_tex0Resolution, and so on.
  if (uniform.name.starts_with("u_tex") && uniform.name.ends_with("Resolution") &&
      uniform.type.name == "vec2")
    return Role::TextureSize;
  return roleAmong(uniformConventions, uniform);
}

void assignRoles(ProgramInterface& program) {
  for (Variable& attribute : program.attributes) attribute.role = attributeRole(attribute);
  for (Variable& uniform : program.uniforms) uniform.role = uniformRole(uniform);
  // Whatever it is called, a shader's only attribute is its position.
  if (program.attributes.size() == 1) {
    Variable& only = program.attributes.front();
    if (only.role == Role::None && isAmong(only.type.name, "vec2 vec3 vec4"))
      only.role = Role::Position;
  }
}

std::vector<Role> rolesFor(const Variable& input, InputKind kind) {
  if (input.type.isSampler()) return {Role::Texture};
  std::vector<Role> roles{Role::None};
  for (const Convention& convention : conventionsFor(kind)) {
    if (suits(convention, input)) roles.push_back(convention.role);
  }
  return roles;
}

Variable asBound(Variable input, const Material& material, InputKind kind) {
  const auto binding = material.bindings.find(input.name);
  if (binding == material.bindings.end()) return input;
  const std::vector<Role> roles = rolesFor(input, kind);
  if (std::count(roles.begin(), roles.end(), binding->second) > 0) input.role = binding->second;
  return input;
}

}  // namespace glassbox
