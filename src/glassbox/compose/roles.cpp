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

constexpr std::array<Convention, 7> attributeConventions{{
    {Role::Position, "position pos coords coordinates vertex", "vec2 vec3 vec4"},
    {Role::Normal, "normal norm", "vec3 vec4"},
    {Role::Uv, "uv uvs st texcoord texcoords texcoord0 texturecoord texturecoords",
     "vec2 vec3 vec4"},
    {Role::VertexColor, "color colour", "vec3 vec4"},
    {Role::InstanceMatrix, "instance instancemodel instancetransform", "mat4"},
    {Role::InstancePosition, "instanceposition instancepos instanceoffset", "vec2 vec3 vec4"},
    {Role::InstanceColor, "instancecolor instancecolour", "vec3 vec4"},
}};

// A name may also end in "matrix" or "mat".
constexpr std::array<Convention, 37> uniformConventions{{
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
    {Role::WorldNormalMatrix, "worldnormal worldinversetranspose modelinversetranspose",
     "mat3 mat4"},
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
    {Role::LightPosition,
     "lightposition lightpositions lightpos lightlocation pointlightinglocation", "vec3 vec4"},
    {Role::WorldLightPosition, "lightworldposition lightworldpos worldlightposition", "vec3 vec4"},
    {Role::LightDirection,
     "lightdirection lightdirections lightdir reverselightdirection directiontolight", "vec3 vec4"},
    {Role::WorldLightDirection, "lightworlddirection worldlightdirection", "vec3 vec4"},
    {Role::SpotDirection, "spotdirection spotdir lightspotdirection", "vec3 vec4"},
    {Role::WorldSpotDirection, "spotworlddirection worldspotdirection", "vec3 vec4"},
    {Role::LightColor, "lightcolor lightcolors lightcolour lightdiffuse", "vec3 vec4"},
    {Role::SpotCutoff, "spotcutoff spotcoscutoff lightspotcutoff", "float vec2"},
    {Role::LightFalloff, "lightfalloff", "float"},
    {Role::LightCount, "lightcount numlights", "int float"},
}};

using Conventions = std::span<const Convention>;

Conventions conventionsFor(InputKind kind) {
  return kind == InputKind::Attribute ? Conventions(attributeConventions)
                                      : Conventions(uniformConventions);
}

// What is left of a name with and without each thing that courses put around it, plainest first.
std::vector<std::string> stemsOf(std::string_view name, const GlslType& type) {
  std::string plain = lowerCase(name);
  // "lights[1].position" counts as "lightposition".
  const std::size_t dot = plain.find('.');
  if (dot != std::string::npos) {
    std::size_t end = std::min(dot, plain.find('['));
    if (plain.substr(0, end).ends_with("lights")) --end;
    if (plain.substr(0, end).ends_with("light")) plain.erase(end, dot + 1 - end);
  }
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

// An array has no role, unless it is one that says something of each texture or of each light.
bool suits(const Convention& convention, const Variable& input) {
  const bool perTexture =
      convention.role == Role::TextureTime || convention.role == Role::TextureSize;
  return (input.count == 1 || perTexture || isOfLights(convention.role)) &&
         isAmong(input.type.name, convention.types);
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

// A shader has its lights in the space that it has its normals in. Its other uniforms show which.
bool lightsInWorldSpace(const ProgramInterface& program) {
  const auto has = [&program](Role role) {
    return std::any_of(program.uniforms.begin(), program.uniforms.end(),
                       [role](const Variable& each) { return each.role == role; });
  };
  return has(Role::WorldNormalMatrix) || has(Role::CameraPosition) ||
         (has(Role::Model) && !has(Role::ModelView) && !has(Role::NormalMatrix));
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
  if (lightsInWorldSpace(program)) {
    for (Variable& uniform : program.uniforms) {
      if (uniform.role == Role::LightPosition) uniform.role = Role::WorldLightPosition;
      if (uniform.role == Role::LightDirection) uniform.role = Role::WorldLightDirection;
      if (uniform.role == Role::SpotDirection) uniform.role = Role::WorldSpotDirection;
    }
  }
  // Whatever it is called, a shader's only attribute is its position.
  if (program.attributes.size() == 1) {
    Variable& only = program.attributes.front();
    if ((only.role == Role::None || isOfInstances(only.role)) &&
        isAmong(only.type.name, "vec2 vec3 vec4"))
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

Variable inRole(Variable input, Role role, const Material& material, InputKind kind) {
  if (role != input.role) {
    const std::vector<Role> roles = rolesFor(input, kind);
    if (std::count(roles.begin(), roles.end(), role) > 0) input.role = role;
  }
  if ((isOfLights(input.role) && !material.lights) ||
      (isOfInstances(input.role) && !(material.shaders && material.shaders->isInstanced)))
    input.role = Role::None;
  return input;
}

Variable asBound(Variable input, const Material& material, InputKind kind) {
  const auto binding = material.bindings.find(input.name);
  const Role role = binding != material.bindings.end() ? binding->second : input.role;
  return inRole(std::move(input), role, material, kind);
}

}  // namespace glassbox
