#include "glassbox/format/read_material.h"

#include <algorithm>
#include <array>

#include "glassbox/format/read_blend.h"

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
      material.writtenSamplers.emplace_back(files.json().offset, sampler);
      // The same pictures give the same list, so that a cube map is not uploaded again.
      std::string addresses;
      for (const auto& each : pictures)
        addresses += std::to_string(reinterpret_cast<std::uintptr_t>(each.get())) + " ";
      material.samplers[std::string(sampler)] =
          resources.samplers.get(addresses, [&] { return std::make_shared<Pictures>(pictures); });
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

// Whether the object has an alpha below 1, apart from what a model's materials give it.
bool isTranslucent(const Material& material, const Mesh* mesh) {
  for (const auto& [sampler, pictures] : material.samplers) {
    if (pictures->size() == 1 && pictures->front()->translucent) return true;
  }
  return material.color.a < 1 || (material.texture && material.texture->translucent) ||
         (mesh != nullptr && mesh->translucent);
}

bool hasTranslucentTexture(const Material& material, const Mesh* mesh) {
  if (material.texture || mesh == nullptr) return material.texture && material.texture->translucent;
  return std::any_of(mesh->parts.begin(), mesh->parts.end(), [](const MeshPart& part) {
    return part.texture && part.texture->translucent;
  });
}

// A clear fragment would still write its depth, and so hide whatever is drawn behind it later.
// Other objects go without this line, because a `discard` keeps a GPU from testing depth early.
void discardClearFragments(std::string& shader) {
  shader.insert(shader.rfind('}'),
                "  if (gl_FragColor.a == 0.0) discard;  // or it would hide what is behind it\n");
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
  // Every shader has a brace, or is one macro for Shadertoy. No file name is like that.
  if (given.empty() || given.find_first_of("{\n") != std::string::npos ||
      given.starts_with("#define")) {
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
  for (auto& [name, setting] : inherited.uniforms) setting.isInherited = true;
  for (const auto& [name, value] : fields["uniforms"].entries()) {
    if (value) inherited.uniforms[std::string(name)] = readUniform(value);
  }
  return inherited;
}

Material readMaterial(Fields& object, const Mesh* mesh, const SceneDefaults& defaults,
                      const Resources& resources) {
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
  for (const auto& [input, role] : object["bind"].entries()) {
    if (role) material.bindings[std::string(input)] = role.choice(roleNames, Role::None);
  }
  material.uniforms = std::move(own.uniforms);
  const Field color = object["color"];
  material.color = color.color(material.color);
  material.colorIsGiven = bool(color);
  material.texture = readPicture(object["texture"], resources);
  readSamplers(object["textures"], material, resources);
  const bool standard = !own.vertex && !own.fragment;
  // That is the standard shaders' one sampler, so naming it is the same as giving "texture".
  if (const auto named = material.samplers.find("picture");
      standard && named != material.samplers.end()) {
    material.texture = named->second->front();
    material.samplers.erase(named);
  }
  material.filter = object["filter"].choice(filterNames, material.filter);
  material.culling.cull = object["cull"].choice(cullNames, material.culling.cull);
  material.culling.frontFace =
      object["frontFace"].choice(frontFaceNames, material.culling.frontFace);
  material.depthTest = object["depthTest"].flag(material.depthTest);

  const Field blend = object["blend"];
  material.blendIsGiven = bool(blend);
  if (blend) {
    material.blend = readBlend(blend);
  } else if (isTranslucent(material, mesh)) {
    material.blend = alphaBlending;
  }
  // A user's shader may keep data in clear texels, so only ours are given a changed picture.
  material.hidesClearTexels =
      standard && (!blend || isNamedBlend(material.blend)) && hasTranslucentTexture(material, mesh);
  if (material.hidesClearTexels) discardClearFragments(pair.fragment.text);
  material.shaders =
      resources.shaders.get(keyOf(pair), [&pair] { return std::make_shared<ShaderPair>(pair); });
  return material;
}

}  // namespace glassbox
