#include "glassbox/frame/binding.h"

#include <algorithm>
#include <cstring>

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

std::vector<float> valueOfRole(const Variable& uniform, const Placement& placement,
                               const Viewport& viewport, const Frame& frame) {
  const glm::mat4 eyeFromModel = viewport.eyeFromWorld() * placement.worldFromModel;
  switch (uniform.role) {
    case Role::Model:
      return floatsOf(placement.worldFromModel);
    case Role::View:
      return floatsOf(viewport.eyeFromWorld());
    case Role::Projection:
      return floatsOf(viewport.clipFromEye());
    case Role::ModelView:
      return floatsOf(eyeFromModel);
    case Role::ModelViewProjection:
      return floatsOf(viewport.clipFromEye() * eyeFromModel);
    case Role::NormalMatrix:
      return uniform.type.name == "mat3" ? floatsOf(normalMatrix(eyeFromModel))
                                         : floatsOf(glm::mat4(normalMatrix(eyeFromModel)));
    case Role::Theta:
      return floatsOf(placement.pose.orientation);
    case Role::Color:
      return floatsOf(placement.object->material.color);
    case Role::Time:
      return {static_cast<float>(frame.time)};
    case Role::Resolution:
      return floatsOf(viewport.size() * frame.canvas.pixelRatio());
    case Role::PixelRatio:
      return {frame.canvas.pixelRatio().x};
    default:
      return {};
  }
}

// What the standard shaders start from. Another shader that uses these names gets the same.
std::vector<float> usualValue(std::string_view name, const Material& material) {
  if (name == "lightDirection") return {0.4F, 0.6F, 1};
  if (name == "shininess") return {40};
  if (name == "pointSize") return {material.pointSize()};
  return {};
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
    case Role::Position:
      if (mesh.positionSize == 3) return dataOf(mesh.positions);
      return dataOf(std::vector<glm::vec2>(mesh.positions.begin(), mesh.positions.end()));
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
  std::vector<float> value;
  if (setting != material.uniforms.end() && uniform.role != Role::Texture) {
    value = setting->second.at(frame.time);
  } else if (uniform.role != Role::None) {
    value = valueOfRole(uniform, placement, viewport, frame);
  } else {
    value = usualValue(uniform.name, material);
  }
  value.resize(static_cast<std::size_t>(uniform.type.components) * uniform.count);
  return value;
}

Diagnostics checkBindings(const Object& object, const ProgramInterface& program) {
  Diagnostics found;
  const Material& material = object.material;
  const std::string& file = material.shaders->vertex.file;
  for (const Variable& attribute : program.attributes) {
    if (attribute.role != Role::None || findCustom(*object.mesh, attribute.name) != nullptr)
      continue;
    found.push_back({Severity::Error,
                     "The mesh of " + object.name + " has no data for the attribute " +
                         attribute.name + R"(. Give it in the mesh's "attributes".)",
                     file});
  }
  for (const Variable& uniform : program.uniforms) {
    const auto setting = material.uniforms.find(uniform.name);
    const std::string which = "The uniform " + uniform.name + " of " + object.name;
    if (setting != material.uniforms.end() && !fits(setting->second, uniform)) {
      found.push_back({Severity::Error,
                       which + " holds " + std::to_string(uniform.type.components * uniform.count) +
                           " numbers, but the scene gives " +
                           std::to_string(setting->second.at(0).size()) + ".",
                       ""});
    } else if (setting == material.uniforms.end() && uniform.role == Role::None &&
               usualValue(uniform.name, material).empty()) {
      found.push_back({Severity::Warning, which + R"( is 0. Give it a value in "uniforms".)", ""});
    }
  }
  return found;
}

}  // namespace glassbox
