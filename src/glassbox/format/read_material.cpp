#include "glassbox/format/read_material.h"

#include <algorithm>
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
  setting.offset = field.json().offset;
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

std::shared_ptr<const Image> readPicture(const Field& field, const Resources& resources) {
  constexpr std::string_view ours = "glassbox:";
  const std::string name = field.text();
  if (name.empty()) return nullptr;
  return loadedOrReported(
      field, name.starts_with(ours)
                 ? resources.builtins.picture("assets/textures/" + name.substr(ours.size()))
                 : resources.files.picture(name));
}

void readSamplers(const Field& textures, Material& material, const Resources& resources) {
  for (const auto& [sampler, files] : textures.entries()) {
    Pictures pictures;
    for (const Field& file : files.oneOrMore()) pictures.push_back(readPicture(file, resources));
    if (pictures.size() != 1 && pictures.size() != 6) {
      if (files) files.failExpecting("one picture, or the six faces of a cube map");
    } else if (std::count(pictures.begin(), pictures.end(), nullptr) == 0) {
      material.samplers[std::string(sampler)] = std::make_shared<Pictures>(std::move(pictures));
    }
  }
}

ShaderPair pairOf(const SceneDefaults& own, std::string_view shading, FileSource& builtins) {
  if (!own.vertex && !own.fragment) {
    return {builtinShader("standard.vert", builtins),
            builtinShader(std::string(shading) + ".frag", builtins)};
  }
  return {own.vertex.value_or(ShaderSource{"vertex shader", "", true}),
          own.fragment.value_or(ShaderSource{"fragment shader", "", true})};
}

std::string keyOf(const ShaderPair& pair) {
  std::string key = pair.fillsPicture ? "fills" : "";
  for (const ShaderSource* source : {&pair.vertex, &pair.fragment}) {
    key.append(source->automatic ? "automatic" : "")
        .append(source->file)
        .append(1, '\0')
        .append(source->text)
        .append(1, '\0');
  }
  return key;
}

}  // namespace

ShaderSource readShaderSource(const Field& field, std::string_view stage, FileSource& files) {
  std::string given = field.lines();
  // Every shader has a brace, and no file name has.
  if (given.empty() || given.find_first_of("{\n") != std::string::npos) {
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
  ShaderPair pair =
      pairOf(own, shadingNames.at(shading.choice(shadingNames, usualShading)), resources.builtins);
  const Field fills = object["fillsPicture"];
  pair.fillsPicture = fills.flag(false);
  if (pair.fillsPicture && !own.vertex && !own.fragment)
    fills.fail(R"("fillsPicture" needs a fragment shader in "shaders".)");

  Material material;
  material.shaders =
      resources.shaders.get(keyOf(pair), [&pair] { return std::make_shared<ShaderPair>(pair); });
  for (const auto& [input, role] : object["bind"].entries()) {
    if (role) material.bindings[std::string(input)] = role.choice(roleNames, Role::None);
  }
  material.uniforms = std::move(own.uniforms);
  material.color = object["color"].color(material.color);
  material.texture = readPicture(object["texture"], resources);
  readSamplers(object["textures"], material, resources);
  material.filter = object["filter"].choice(filterNames, material.filter);
  material.culling.cull = object["cull"].choice(cullNames, material.culling.cull);
  material.culling.frontFace =
      object["frontFace"].choice(frontFaceNames, material.culling.frontFace);
  material.depthTest = object["depthTest"].flag(material.depthTest);
  if (material.color.a < 1) material.blend = alphaBlending;
  return material;
}

}  // namespace glassbox
