#include "glassbox/compose/binding.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <numeric>

#include "glassbox/compose/draw_builder.h"
#include "glassbox/compose/light_binding.h"
#include "glassbox/compose/material_textures.h"
#include "glassbox/compose/roles.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// A picture is a function of the time, so frames are counted at this rate on every screen.
constexpr double framesPerSecond = 60;

template <typename Value>
std::vector<float> floatsOf(const Value& value) {
  const std::span<const float> floats = floatsIn(value);
  return {floats.data(), floats.data() + floats.size()};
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

// Shadertoy's iMouse. xy is where the pointer was last held down, and zw where it was pressed. z is
// negative once it is let go, and w after the first frame.
glm::vec4 dragValue(const FrameInputs& inputs) {
  if (!inputs.drag) return glm::vec4(0);
  const auto& [from, to, held, frames] = *inputs.drag;
  const glm::vec2 signs(held ? 1 : -1, frames < 2 ? 1 : -1);
  return {glm::floor(inputs.canvas.windowFromCss(to)),
          glm::floor(inputs.canvas.windowFromCss(from)) * signs};
}

// Shadertoy's iDate: the year, the month from 0, the day from 1, and the seconds since midnight.
glm::vec4 dateValue(double seconds) {
  constexpr double secondsInADay = 86400;
  const double days = std::floor(seconds / secondsInADay);
  const std::chrono::year_month_day date(
      std::chrono::sys_days(std::chrono::days(static_cast<int>(days))));
  return {static_cast<int>(date.year()), static_cast<unsigned>(date.month()) - 1,
          static_cast<unsigned>(date.day()), seconds - days * secondsInADay};
}

// `u_tex0Resolution` is about the sampler `u_tex0`, and `iChannelResolution[1]` about `iChannel1`.
std::vector<float> textureSizes(const Variable& uniform, const Material& material,
                                const FrameInputs& inputs, std::span<const Variable> others,
                                const MeshPart* part) {
  const std::string stem = samplerStem(uniform);
  std::vector<float> sizes;
  for (int element = 0; element < uniform.count; ++element) {
    const std::string sampler = stem == "iChannel" ? stem + std::to_string(element) : stem;
    const bool isCube = std::any_of(others.begin(), others.end(), [&](const Variable& each) {
      return each.name == sampler && each.type.family == GlslType::Family::SamplerCube;
    });
    const PassTexture* read = inputs.layout != nullptr ? material.passReadBy(sampler) : nullptr;
    const glm::vec3 size(read != nullptr
                             ? inputs.layout->passes[read->pass].texels
                             : pictureSize(material, appearanceOf(material, part), sampler, isCube),
                         1);
    for (int axis = 0; axis < uniform.type.components; ++axis) sizes.push_back(size[axis]);
  }
  return sizes;
}

std::vector<float> valueOfRole(const Variable& uniform, const Placement& placement,
                               const Viewport& viewport, const FrameInputs& inputs,
                               std::span<const Variable> others, const MeshPart* part) {
  if (const auto matrix = matrixOfRole(uniform.role, placement.worldFromModel, viewport)) {
    if (uniform.type.name == "mat4") return floatsOf(*matrix);
    return floatsOf(uniform.role == Role::ModelViewProjection ? flattened(*matrix)
                                                              : glm::mat3(*matrix));
  }
  if (isOfLights(uniform.role)) return lightValues(uniform, placement, viewport);
  const Canvas& canvas = inputs.canvas;
  const auto one = [](double number) { return floatsOf(static_cast<float>(number)); };
  switch (uniform.role) {
    case Role::CameraPosition:
      return floatsOf(glm::inverse(viewport.eyeFromWorld())[3]);
    case Role::Theta:
      return floatsOf(placement.pose.orientation);
    case Role::Color:
      return floatsOf(colorOf(*placement.object, part));
    case Role::Time:
      return one(inputs.time);
    case Role::Resolution:
      return floatsOf(glm::vec3(viewport.size() * canvas.pixelRatio(), 1));
    case Role::Pointer:
      return floatsOf(canvas.windowFromCss(inputs.pointer.value_or(canvas.size / 2.0F)));
    case Role::PixelRatio:
      return one(canvas.pixelRatio().x);
    case Role::Drag:
      return floatsOf(dragValue(inputs));
    case Role::Frame:
      // After a year it starts again, so that it always fits an int.
      return one(std::floor(std::fmod(inputs.time * framesPerSecond + 1e-6, 2e9)));
    case Role::FrameTime:
      return one(1 / framesPerSecond);
    case Role::FrameRate:
      return one(framesPerSecond);
    case Role::Date:
      return floatsOf(dateValue(inputs.date));
    case Role::SampleRate:
      return one(44100);
    case Role::TextureTime:
      // How far a video has played. Ours are all still pictures.
      return {};
    case Role::TextureSize:
      return textureSizes(uniform, *placement.object->material, inputs, others, part);
    case Role::Texture: {
      std::vector<float> units(uniform.count);
      std::iota(units.begin(), units.end(), static_cast<float>(uniform.unit));
      return units;
    }
    default:
      return guessUniform(uniform).value;
  }
}

}  // namespace

std::optional<int> elementNamed(std::string_view name, const Variable& array) {
  const std::size_t digits = array.name.size() + 1;
  if (name.size() <= digits || !name.starts_with(array.name) || name[digits - 1] != '[')
    return std::nullopt;
  int index = -1;
  const char* end = std::from_chars(&name[digits], name.data() + name.size(), index).ptr;
  const bool whole = name.substr(end - name.data()) == "]";
  return whole && index >= 0 && index < array.count ? std::optional(index) : std::nullopt;
}

std::string samplerStem(const Variable& size) {
  return size.name.substr(0, size.name.rfind("Resolution"));
}

bool setsAnElement(const Material& material, const Variable& array) {
  return std::any_of(
      material.uniforms.begin(), material.uniforms.end(),
      [&array](const auto& each) { return elementNamed(each.first, array).has_value(); });
}

bool differsByObject(const Variable& uniform, const Material& material) {
  const auto setting = material.uniforms.find(uniform.name);
  if (setting != material.uniforms.end()) return !setting->second.camera.empty();
  constexpr std::array roles{Role::Model,
                             Role::ModelView,
                             Role::ModelViewProjection,
                             Role::InverseModel,
                             Role::InverseModelView,
                             Role::NormalMatrix,
                             Role::WorldNormalMatrix,
                             Role::Theta,
                             Role::Color,
                             Role::LightDirection,
                             Role::WorldLightDirection};
  return std::count(roles.begin(), roles.end(),
                    asBound(uniform, material, InputKind::Uniform).role) > 0;
}

std::vector<float> uniformValue(const Variable& uniform, const Placement& placement,
                                const Viewport& viewport, const FrameInputs& inputs,
                                std::span<const Variable> others, const MeshPart* part) {
  const Material& material = *placement.object->material;
  const UniformSettings& settings = material.uniforms;
  auto setting =
      uniform.role == Role::Texture ? settings.end() : settings.lower_bound(uniform.name);
  const UniformSetting* whole =
      setting != settings.end() && setting->first == uniform.name ? &setting->second : nullptr;
  const Pane* camera = whole != nullptr && !whole->camera.empty() && inputs.layout != nullptr
                           ? inputs.layout->find(whole->camera)
                           : nullptr;
  std::vector<float> value;
  if (camera != nullptr) {
    FrameInputs its = inputs;
    if (camera->texels.x > 0) its.canvas = {camera->viewport.size(), camera->texels};
    value = valueOfRole(inRole(uniform, whole->role, material, InputKind::Uniform), placement,
                        camera->viewport, its, others, part);
  } else {
    value = whole != nullptr ? whole->at(inputs.time)
                             : valueOfRole(asBound(uniform, material, InputKind::Uniform),
                                           placement, viewport, inputs, others, part);
  }
  value.resize(uniform.numbers());

  // As in GL, a value for one element of an array may run on into the next ones.
  for (; setting != settings.end() && setting->first.starts_with(uniform.name); ++setting) {
    const std::optional<int> element = elementNamed(setting->first, uniform);
    if (!element) continue;
    const std::vector<float> given = setting->second.at(inputs.time);
    const int first = *element * uniform.type.components;
    const int room = setting->second.isColor ? uniform.type.components : uniform.numbers() - first;
    std::copy_n(given.begin(), std::min<std::size_t>(given.size(), room), value.begin() + first);
  }
  return value;
}

}  // namespace glassbox
