#include "glassbox/format/read_material.h"

#include <algorithm>
#include <array>

#include "glassbox/format/read_blend.h"
#include "glassbox/format/read_textures.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 3> shadingNames{"unlit", "lambert", "blinn-phong"};
constexpr int usualShading = 2;
// In the order of Comparison.
constexpr std::array<std::string_view, 8> comparisonNames{
    "never", "less", "equal", "lequal", "greater", "notequal", "gequal", "always"};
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

UniformSetting readUniform(const Field& field, Words cameras) {
  UniformSetting setting;
  setting.offset = field.json().offset;
  if (field.json().isText()) {
    const Color color = field.color(Color(1));
    setting.numbers = {color.r, color.g, color.b, color.a};
    setting.isColor = true;
  } else if (!field.json()["role"].isNull() || !field.json()["of"].isNull()) {
    Fields fields(field, "a camera's uniform");
    setting.role = fields.required("role").choice(roleNames, Role::None);
    const Field of = fields.required("of");
    setting.camera = of.text();
    if (of && std::count(cameras.begin(), cameras.end(), setting.camera) == 0)
      of.fail("No camera or pass is named " + quoted(setting.camera) + "." +
              suggestion(setting.camera, cameras));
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

void replaceIn(std::string& text, std::string_view part, std::string_view with) {
  if (const std::size_t at = text.find(part); at != std::string::npos)
    text.replace(at, part.size(), with);
}

bool hasPicture(const Material& material, const Mesh* mesh) {
  if (material.texture || material.passReadBy("picture") != nullptr) return true;
  return mesh != nullptr &&
         std::any_of(mesh->parts.begin(), mesh->parts.end(),
                     [](const MeshPart& part) { return part.texture != nullptr; });
}

ShaderPair standardPair(int shading, const Object& shape, const Material& material,
                        FileSource& builtins) {
  const bool usesLights = material.lights && shading > 0;
  ShaderPair pair{
      builtinShader(shape.instances ? "instanced.vert" : "standard.vert", builtins),
      builtinShader(usesLights ? "lights.frag" : std::string(shadingNames.at(shading)) + ".frag",
                    builtins)};
  std::string& text = pair.fragment.text;
  if (usesLights) {
    const Lights& lights = *material.lights;
    const auto isDirectional = [](const Light& each) {
      return each.type == Light::Type::Directional;
    };
    replaceIn(text, "count = 1", "count = " + std::to_string(lights.size()));
    if (std::all_of(lights.begin(), lights.end(), isDirectional))
      replaceIn(text, "allDirectional = false", "allDirectional = true");
    if (!hasPicture(material, shape.mesh.get()))
      replaceIn(text, "hasPicture = true", "hasPicture = false");
    if (shading != usualShading) replaceIn(text, "gloss = 0.35", "gloss = 0.0");
  }
  // A depth has only a red channel, and is easier to read in grey.
  const PassTexture* pass = material.passReadBy("picture");
  if (pass != nullptr && pass->isDepth)
    replaceIn(text, "texture2D(picture, vUv)", "texture2D(picture, vUv).rrra");
  return pair;
}

ShaderSource orAutomatic(const std::optional<ShaderSource>& source, const char* name) {
  return source.value_or(ShaderSource{name, "", true});
}

// Whether the object has an alpha below 1, apart from what a model's materials give it.
bool isTranslucent(const Material& material, const Object& shape) {
  const Mesh* mesh = shape.mesh.get();
  for (std::size_t i = 0; shape.instances && i < shape.instances->colors.size(); ++i) {
    if (shape.instances->colors[i].a < 1) return true;
  }
  for (const auto& [sampler, pictures] : material.samplers) {
    if (pictures->size() == 1 && pictures->front()->translucent) return true;
  }
  return shape.color.a < 1 || (material.texture && material.texture->translucent) ||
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
  std::string key = pair.fillsPicture ? "fills" : pair.isInstanced ? "instanced" : "";
  for (const ShaderSource* source : {&pair.vertex, &pair.fragment}) {
    key.append(source->automatic ? "automatic" : "")
        .append(source->file)
        .append(1, '\0')
        .append(source->text)
        .append(1, '\0');
  }
  return key;
}

std::shared_ptr<const ShaderPair> shared(const ShaderPair& pair, const Resources& resources) {
  return resources.shaders.get(keyOf(pair), [&pair] { return std::make_shared<ShaderPair>(pair); });
}

std::map<std::string, Role, std::less<>> readBindings(const Field& field) {
  std::map<std::string, Role, std::less<>> bindings;
  for (const auto& [input, role] : field.entries()) {
    if (role) bindings[std::string(input)] = role.choice(roleNames, Role::None);
  }
  return bindings;
}

void readRenderState(Fields& object, const Object& shape, Material& material) {
  Culling& culling = material.culling;
  culling.cull = object["cull"].choice(cullNames, culling.cull);
  culling.frontFace = object["frontFace"].choice(frontFaceNames, culling.frontFace);
  material.depthTest = object["depthTest"].flag(material.depthTest);
  material.depth.write = object["depthWrite"].flag(material.depth.write);
  constexpr int never = static_cast<int>(Comparison::Never);
  material.depth.passes = static_cast<Comparison>(
      never +
      object["depthFunc"].choice(comparisonNames, static_cast<int>(material.depth.passes) - never));
  const Field blend = object["blend"];
  material.blendIsGiven = bool(blend);
  if (blend) {
    material.blend = readBlend(blend);
  } else if (isTranslucent(material, shape)) {
    material.blend = alphaBlending;
  }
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

SceneDefaults readShadersAndUniforms(Fields& fields, const Surroundings& surroundings,
                                     FileSource& files) {
  SceneDefaults given{.surroundings = &surroundings};
  Fields shaders(fields["shaders"], "a pair of shaders");
  if (const Field field = shaders["vertex"])
    given.vertex = readShaderSource(field, "vertex", files);
  if (const Field field = shaders["fragment"])
    given.fragment = readShaderSource(field, "fragment", files);
  for (const auto& [name, value] : fields["uniforms"].entries()) {
    if (value) given.uniforms[std::string(name)] = readUniform(value, surroundings.cameras);
  }
  return given;
}

void readMaterial(Fields& fields, const SceneDefaults& defaults, const Resources& resources,
                  WeakCache<Material>& known, Object& object) {
  const Field color = fields["color"];
  const int faultsBefore = color.report().faultsSeen();
  object.color = color.color(Color(1));

  fields.beginHash();
  // An object that names its shading has opted out of the scene's shaders.
  const Field shading = fields["shading"];
  SceneDefaults own = readShadersAndUniforms(fields, *defaults.surroundings, resources.files);
  const auto& vertex = own.vertex || shading ? own.vertex : defaults.vertex;
  const auto& fragment = own.fragment || shading ? own.fragment : defaults.fragment;
  Material material;
  material.isStandard = !vertex && !fragment;
  material.bindings = readBindings(fields["bind"]);
  material.colorIsGiven = bool(color);
  readTextures(fields, defaults.surroundings->passes, resources, material);
  readRenderState(fields, object, material);
  const int chosen = shading.choice(shadingNames, usualShading);
  const Field fills = fields["fillsPicture"];
  const bool fillsPicture = fills.flag(false);
  if (fillsPicture && material.isStandard)
    fills.fail(R"("fillsPicture" needs a fragment shader in "shaders".)");
  const bool hasClearTexels = hasTranslucentTexture(material, object.mesh.get());

  // All that the rest depends on.
  std::uint64_t key = fields.endHash();
  for (const bool fact : {material.colorIsGiven, material.blend.has_value(), hasClearTexels,
                          object.instances != nullptr, hasPicture(material, object.mesh.get()),
                          color.report().faultsSeen() > faultsBefore})
    key = 2 * key + (fact ? 1 : 0);
  object.material = known.get(key, [&] {
    material.lights = defaults.surroundings->lights;
    material.uniforms = std::move(own.uniforms);
    for (const auto& [name, setting] : defaults.uniforms) {
      if (const auto [added, isNew] = material.uniforms.try_emplace(name, setting); isNew)
        added->second.isInherited = true;
    }
    ShaderPair pair = material.isStandard
                          ? standardPair(chosen, object, material, resources.builtins)
                          : ShaderPair{orAutomatic(vertex, "vertex shader"),
                                       orAutomatic(fragment, "fragment shader")};
    pair.isInstanced = object.instances != nullptr;
    pair.fillsPicture = fillsPicture;
    // A user's shader may keep data in clear texels, so only ours are given a changed picture.
    material.hidesClearTexels = material.isStandard && hasClearTexels &&
                                (!material.blendIsGiven || isNamedBlend(material.blend));
    if (material.hidesClearTexels) discardClearFragments(pair.fragment.text);
    material.shaders = shared(pair, resources);
    return std::make_shared<Material>(std::move(material));
  });
}

std::optional<PassStyle> readPassStyle(Fields& pass, const SceneDefaults& defaults,
                                       FileSource& files) {
  PassStyle style{readShadersAndUniforms(pass, *defaults.surroundings, files),
                  readBindings(pass["bind"])};
  const SceneDefaults& given = style.given;
  if (given.vertex || given.fragment || !given.uniforms.empty() || !style.bindings.empty())
    return style;
  return std::nullopt;
}

std::int64_t numbersInUniforms(const Material& material) {
  std::int64_t count = 0;
  for (const auto& [name, setting] : material.uniforms) count += 1 + std::ssize(setting.numbers);
  return count;
}

Material withPassStyle(const PassStyle& style, const Resources& resources, Material material) {
  const SceneDefaults& given = style.given;
  for (const auto& [name, setting] : given.uniforms) material.uniforms[name] = setting;
  for (const auto& [name, role] : style.bindings) material.bindings[name] = role;
  if (!given.vertex && !given.fragment) return material;
  // An object keeps its own vertex shader unless the pass has one, since that may be what shapes
  // it.
  ShaderPair pair = *material.shaders;
  if (given.vertex || material.isStandard) pair.vertex = orAutomatic(given.vertex, "vertex shader");
  pair.fragment = orAutomatic(given.fragment, "fragment shader");
  material.isStandard = material.hidesClearTexels = false;
  material.shaders = shared(pair, resources);
  return material;
}

}  // namespace glassbox
