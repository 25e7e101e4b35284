#include "glassbox/compose/binding.h"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "glassbox/compose/roles.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// GLM's vectors and matrices are plain runs of floats, matrices column by column, as GL's are.
template <typename Value>
std::vector<float> floatsOf(const Value* values, std::size_t count) {
  std::vector<float> floats(count * sizeof(Value) / sizeof(float));
  if (count > 0) std::memcpy(floats.data(), values, count * sizeof(Value));
  return floats;
}

template <typename Value>
std::vector<float> floatsOf(const Value& value) {
  return floatsOf(&value, 1);
}

template <typename Vector>
AttributeData dataOf(const std::vector<Vector>& rows) {
  return {Vector::length(), floatsOf(rows.data(), rows.size())};
}

const CustomAttribute* findCustom(const Mesh& mesh, const std::string& name) {
  const auto found =
      std::find_if(mesh.custom.begin(), mesh.custom.end(),
                   [&name](const CustomAttribute& each) { return each.name == name; });
  return found == mesh.custom.end() ? nullptr : &*found;
}

// Destination-from-source, for the roles that are matrices.
std::optional<glm::mat4> matrixOfRole(Role role, const glm::mat4& model, const Viewport& viewport) {
  const glm::mat4& view = viewport.eyeFromWorld();
  const glm::mat4& projection = viewport.clipFromEye();
  switch (role) {
    case Role::Model:
      return model;
    case Role::View:
      return view;
    case Role::Projection:
      return projection;
    case Role::ModelView:
      return view * model;
    case Role::ViewProjection:
      return projection * view;
    case Role::ModelViewProjection:
      return projection * (view * model);
    case Role::InverseModel:
      return glm::inverse(model);
    case Role::InverseView:
      return glm::inverse(view);
    case Role::InverseModelView:
      return glm::inverse(view * model);
    case Role::InverseViewProjection:
      return glm::inverse(projection * view);
    case Role::NormalMatrix:
      return glm::mat4(normalMatrix(view * model));
    case Role::WorldNormalMatrix:
      return glm::mat4(normalMatrix(model));
    default:
      return std::nullopt;
  }
}

// For a 2D shader, which never divides: the plane z = 0, at the size that its origin is seen at.
glm::mat3 flattened(const glm::mat4& clipFromModel) {
  const glm::mat4 matrix = clipFromModel / clipFromModel[3].w;
  return {
      {matrix[0].x, matrix[0].y, 0}, {matrix[1].x, matrix[1].y, 0}, {matrix[3].x, matrix[3].y, 1}};
}

std::vector<float> valueOfRole(const Variable& uniform, const Placement& placement,
                               const Viewport& viewport, const Frame& frame) {
  if (const auto matrix = matrixOfRole(uniform.role, placement.worldFromModel, viewport)) {
    if (uniform.type.name == "mat4") return floatsOf(*matrix);
    return floatsOf(uniform.role == Role::ModelViewProjection ? flattened(*matrix)
                                                              : glm::mat3(*matrix));
  }
  const glm::vec2 ratio = frame.canvas.pixelRatio();
  switch (uniform.role) {
    case Role::CameraPosition:
      return floatsOf(glm::inverse(viewport.eyeFromWorld())[3]);
    case Role::Theta:
      return floatsOf(placement.pose.orientation);
    case Role::Color:
      return floatsOf(placement.object->material.color);
    case Role::Time:
      return {static_cast<float>(frame.time)};
    case Role::Resolution:
      return floatsOf(glm::vec3(viewport.size() * ratio, 1));
    case Role::Pointer: {
      // In the units of gl_FragCoord, which counts up from the bottom.
      const glm::vec2 pointer = frame.pointer.value_or(frame.canvas.size / 2.0F);
      return floatsOf(glm::vec2(pointer.x, frame.canvas.size.y - pointer.y) * ratio);
    }
    case Role::PixelRatio:
      return {ratio.x};
    case Role::Texture: {
      std::vector<float> units(uniform.count);
      std::iota(units.begin(), units.end(), static_cast<float>(uniform.unit));
      return units;
    }
    default:
      return guessUniform(uniform).value;
  }
}

bool fits(const UniformSetting& setting, const Variable& uniform) {
  const int needed = uniform.type.components * uniform.count;
  return static_cast<int>(setting.at(0).size()) == needed || (setting.isColor && needed == 3);
}

}  // namespace

std::optional<AttributeData> attributeData(const Mesh& mesh, const Variable& attribute) {
  if (const CustomAttribute* custom = findCustom(mesh, attribute.name)) {
    return AttributeData{custom->size, custom->values};
  }
  switch (attribute.role) {
    case Role::Position: {
      AttributeData data =
          mesh.positionSize == 3
              ? dataOf(mesh.positions)
              : dataOf(std::vector<glm::vec2>(mesh.positions.begin(), mesh.positions.end()));
      for (const float unread : mesh.unreadFloats) data.values.push_back(unread);
      return data;
    }
    case Role::Normal: {
      if (attribute.type.components == 3) return dataOf(mesh.normals);
      // GL would fill in w = 1, and a normal must not be translated.
      std::vector<glm::vec4> directions;
      for (const glm::vec3& normal : mesh.normals) directions.emplace_back(normal, 0);
      return dataOf(directions);
    }
    case Role::Uv:
      return dataOf(mesh.uvs);
    case Role::VertexColor:
      return dataOf(mesh.colors.empty() ? std::vector(mesh.positions.size(), Color(1))
                                        : mesh.colors);
    default:
      return std::nullopt;
  }
}

std::vector<float> uniformValue(const Variable& uniform, const Placement& placement,
                                const Viewport& viewport, const Frame& frame) {
  const Material& material = placement.object->material;
  const auto setting = material.uniforms.find(uniform.name);
  std::vector<float> value =
      setting != material.uniforms.end() && uniform.role != Role::Texture
          ? setting->second.at(frame.time)
          : valueOfRole(asBound(uniform, material, false), placement, viewport, frame);
  value.resize(static_cast<std::size_t>(uniform.type.components) * uniform.count);
  return value;
}

Diagnostics checkBindings(const Object& object, const ProgramInterface& program) {
  Diagnostics found;
  const Material& material = object.material;
  for (const Variable& attribute : program.attributes) {
    if (asBound(attribute, material, true).role != Role::None ||
        findCustom(*object.mesh, attribute.name) != nullptr)
      continue;
    found.push_back(
        {Severity::Warning,
         "The mesh of " + object.name + " has no data for the attribute " + attribute.name +
             R"(, so it is 0. Give it in the mesh's "attributes", or say what it means in "bind".)",
         material.shaders->vertex.file});
  }
  for (const Variable& uniform : program.uniforms) {
    const auto setting = material.uniforms.find(uniform.name);
    if (setting == material.uniforms.end() || fits(setting->second, uniform)) continue;
    // Only a warning, since it is what changing a uniform's type in the editor leads to.
    found.push_back({Severity::Warning,
                     "The uniform " + uniform.name + " of " + object.name + " holds " +
                         std::to_string(uniform.type.components * uniform.count) +
                         " numbers, but is given " + std::to_string(setting->second.at(0).size()) +
                         ".",
                     ""});
  }
  return found;
}

}  // namespace glassbox
