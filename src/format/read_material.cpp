#include "glassbox/format/read_material.h"

#include <array>

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 3> shadingNames{"unlit", "lambert", "blinn-phong"};
constexpr int usualShading = 2;
constexpr std::array<std::string_view, 4> filterNames{"nearest", "linear", "linear-mipmap-nearest",
                                                      "linear-mipmap-linear"};
constexpr std::array<std::string_view, 3> cullNames{"none", "back", "front"};
constexpr std::array<std::string_view, 2> frontFaceNames{"ccw", "cw"};

// Nested lists are flattened, so an array of vectors can be written as one.
void appendNumbers(const Field& field, std::vector<float>& numbers) {
  if (field.json().isList()) {
    for (const Field& item : field.items()) appendNumbers(item, numbers);
  } else if (field.json().isFlag()) {
    numbers.push_back(field.json().flag() ? 1 : 0);
  } else {
    numbers.push_back(field.real(0));
  }
}

UniformSetting readUniform(const Field& field) {
  UniformSetting setting;
  if (field.json().isText()) {
    const Color color = field.color(Color(1));
    setting.numbers = {color.r, color.g, color.b, color.a};
    setting.isColor = true;
  } else if (field.json().isObject()) {
    Fields fields(field, "a moving uniform");
    const Interval range = fields.required("oscillate").interval({-1, 1});
    setting.oscillation = {(range.low + range.high) / 2, (range.high - range.low) / 2,
                           fields["radiansPerSecond"].number(1)};
  } else {
    appendNumbers(field, setting.numbers);
  }
  return setting;
}

ShaderSource builtinShader(const std::string& file, FileSource& builtins) {
  Result<std::string> text = builtins.text("shaders/standard/" + file);
  return {file, text ? std::move(*text) : ""};
}

}  // namespace

ShaderSource readShaderSource(const Field& field, std::string_view stage, FileSource& files) {
  std::string given = field.lines();
  if (given.empty() || given.find_first_of("{;\n") != std::string::npos) {
    return {std::string(stage) + " shader", std::move(given)};
  }
  return {given.substr(given.rfind('/') + 1), loadedOrReported(field, files.text(given))};
}

SceneDefaults readShadersAndUniforms(Fields& fields, SceneDefaults inherited, FileSource& files) {
  Fields shaders(fields["shaders"], "a pair of shaders");
  if (const Field field = shaders["vertex"]) {
    inherited.vertex = readShaderSource(field, "vertex", files);
  }
  if (const Field field = shaders["fragment"]) {
    inherited.fragment = readShaderSource(field, "fragment", files);
  }
  for (const auto& [name, value] : fields["uniforms"].entries()) {
    if (value) inherited.uniforms[std::string(name)] = readUniform(value);
  }
  return inherited;
}

Material readMaterial(Fields& object, const SceneDefaults& defaults, const Resources& resources) {
  // An object that names its shading has opted out of the scene's shaders.
  const Field shading = object["shading"];
  SceneDefaults own = readShadersAndUniforms(
      object, shading ? SceneDefaults{{}, {}, defaults.uniforms} : defaults, resources.files);
  const std::string standard(shadingNames.at(shading.choice(shadingNames, usualShading)));
  ShaderPair pair{
      own.vertex ? *own.vertex : builtinShader("standard.vert", resources.builtins),
      own.fragment ? *own.fragment : builtinShader(standard + ".frag", resources.builtins)};

  Material material;
  const std::string key = pair.vertex.file + '\0' + pair.vertex.text + '\0' + pair.fragment.file +
                          '\0' + pair.fragment.text;
  material.shaders =
      resources.shaders.get(key, [&pair] { return std::make_shared<ShaderPair>(std::move(pair)); });
  material.uniforms = std::move(own.uniforms);
  material.color = object["color"].color(material.color);
  if (const Field texture = object["texture"]; !texture.text().empty()) {
    material.texture = loadedOrReported(texture, resources.files.picture(texture.text()));
  }
  material.filter = object["filter"].choice(filterNames, material.filter);
  material.cull = object["cull"].choice(cullNames, material.cull);
  material.frontFace = object["frontFace"].choice(frontFaceNames, material.frontFace);
  material.depthTest = object["depthTest"].flag(material.depthTest);
  return material;
}

}  // namespace glassbox
