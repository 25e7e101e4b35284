#include "glassbox/wasm/engine/describe_editing.h"

#include "glassbox/base/json_numbers.h"
#include "glassbox/base/text.h"
#include "glassbox/compose/binding.h"
#include "glassbox/compose/companion_shader.h"
#include "glassbox/compose/roles.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/lesson/builtin_files.h"
#include "glassbox/wasm/engine/describe.h"
#include "glassbox/wasm/engine/enum_names.h"

namespace glassbox {
namespace {

// A menu of more would be no use. The rest can still be chosen in the picture.
constexpr std::size_t mostListed = 200;

void listDrawn(const std::vector<Object>& objects, Json::List& names) {
  for (const Object& object : objects) {
    if (names.size() == mostListed) return;
    if (object.mesh) names.emplace_back(object.name);
    listDrawn(object.children, names);
  }
}

Json describeStage(const ShaderSource& source, bool automatic) {
  return JsonObject().add("file", source.file).add("text", source.text).add("automatic", automatic);
}

Json describeInput(const Variable& input, const Material& material, InputKind kind) {
  Json::List roles;
  for (const Role role : rolesFor(input, kind)) {
    if (inRole(input, role, material, kind).role == role) roles.emplace_back(nameOf(role));
  }
  return JsonObject()
      .add("name", input.name)
      .add("type", input.type.name)
      .add("count", input.count)
      .add("role", nameOf(asBound(input, material, kind).role))
      .add("roles", std::move(roles));
}

Json describeAttribute(const Variable& attribute, const Object& object) {
  Json described = describeInput(attribute, *object.material, InputKind::Attribute);
  if (findCustomAttribute(object.mesh->custom, attribute.name) != nullptr ||
      (object.instances &&
       findCustomAttribute(object.instances->custom, attribute.name) != nullptr))
    return described.with("inMesh", true);
  return described;
}

// For an element of an array, `current` is the value that it has now.
Json describeUniform(const Variable& uniform, const Object& object,
                     std::span<const float> current = {}) {
  const Material& material = *object.material;
  Json described = describeInput(uniform, material, InputKind::Uniform);
  if (uniform.type.isSampler()) return described;

  const Role role = asBound(uniform, material, InputKind::Uniform).role;
  const auto setting = material.uniforms.find(uniform.name);
  const bool set = setting != material.uniforms.end();
  if (set && !setting->second.camera.empty())
    return described.with("role", nameOf(setting->second.role)).with("of", setting->second.camera);
  if (!set && role != Role::None && role != Role::Color) return described;

  UniformGuess guess = guessUniform(uniform);
  const std::size_t size = guess.value.size();
  if (role == Role::Color || (set && setting->second.isColor && size >= 3)) {
    const Color& color = object.color;
    guess = {UniformGuess::Control::Color, {color.r, color.g, color.b, color.a}};
  }
  if (set) guess.value = setting->second.at(0);
  if (!current.empty()) guess.value.assign(current.begin(), current.end());
  guess.value.resize(size);
  Json::List value;
  for (const float number : guess.value) value.emplace_back(static_cast<double>(number));

  // A value that is set overrules what the name means.
  if (set) described = described.with("role", nameOf(Role::None));
  return described.with("control", JsonObject()
                                       .add("kind", nameOf(guess.control))
                                       .add("value", std::move(value))
                                       .add("low", guess.low)
                                       .add("high", guess.high)
                                       .add("moves", set && setting->second.oscillation));
}

// A value for an element overrides one for its whole array. So where there is one, each element
// gets a control of its own.
void describeElements(const Variable& array, const Object& object, View& view, Json::List& out) {
  const std::vector<float> all = uniformValue(array, {&object, {}, glm::mat4(1), std::nullopt},
                                              view.viewports().front(), {view.canvas});
  const int size = array.type.components;
  for (int i = 0; i < array.count; ++i) {
    const Variable element{array.name + "[" + std::to_string(i) + "]", array.type};
    out.push_back(describeUniform(element, object, std::span(all).subspan(i * size, size)));
  }
}

bool isGuessed(const Variable& uniform, const Material& material) {
  const bool set = material.uniforms.contains(uniform.name) || setsAnElement(material, uniform);
  return !set && asBound(uniform, material, InputKind::Uniform).role == Role::None;
}

// Those of whichever stages are still the standard shaders, which the user did not write.
glsl::NameTable standardUniforms(const ShaderPair& shaders) {
  glsl::NameTable names;
  for (const BuiltinFile& file : builtinFiles()) {
    const bool isVertex = file.bytes == shaders.vertex.text;
    if (!file.path.starts_with("shaders/standard/") ||
        (!isVertex && file.bytes != shaders.fragment.text))
      continue;
    const glsl::SyntaxTree tree =
        glsl::readShader(file.bytes, isVertex ? Origin::VertexShader : Origin::FragmentShader).tree;
    for (const glsl::NodeId each : tree.globals("uniform")) names[tree.token(each).text] = each;
  }
  return names;
}

// What was done for the object's shaders that plain WebGL would not do.
Json describeNotes(const ProgramInterface& program, const Material& material) {
  constexpr int mostNamed = 8;
  Json::List notes;
  const auto add = [&notes](Json stage, int line, int column, std::string message) {
    notes.push_back(JsonObject()
                        .add("stage", std::move(stage))
                        .add("line", line)
                        .add("column", column)
                        .add("message", std::move(message)));
  };
  for (const Diagnostic& note : program.notes)
    add(stageName(note.origin), note.line, note.column, note.message);
  const glsl::NameTable standard = standardUniforms(*material.shaders);
  std::string names;
  int guessed = 0;
  for (const Variable& uniform : program.uniforms) {
    if (material.isStandard || standard.contains(uniform.name)) continue;
    if (isGuessed(uniform, material) && ++guessed <= mostNamed)
      names += concatenated({names.empty() ? "`" : ", `", uniform.name, "`"});
  }
  if (guessed == 0) return notes;
  add({}, 0, 0,
      concatenated({guessed == 1 ? "Guessed a value for " : "Guessed values for ", names,
                    guessed > mostNamed ? " and others" : "",
                    ". In plain WebGL, a uniform is 0 until your JavaScript sets it."}));
  return notes;
}

}  // namespace

Json describeEditing(View& view, std::string_view name) {
  const OpenLesson& lesson = view.lesson();
  Json::List names;
  const Scene& written = lesson.writtenScene();
  listDrawn(written.objects, names);
  for (const TexturePass& pass : written.passes) {
    if (pass.hasShaders && !pass.restyled.empty()) names.emplace_back(pass.name);
  }
  JsonObject out;
  out.add("file", lesson.source().name()).add("objects", names);
  if (names.empty()) return out;

  const Object* object = nullptr;
  std::string_view shown;
  for (const std::string_view wanted :
       {name, std::string_view(view.selected), std::string_view(names.front().text())}) {
    if (object != nullptr && object->mesh) break;
    object = findShaded(written, wanted);
    shown = wanted;
  }
  if (object == nullptr) return out;

  Json::List attributes;
  Json::List uniforms;
  const Object* running = findShaded(view.scene(), shown);
  if (const ProgramInterface* program = running != nullptr ? lesson.programOf(*running) : nullptr) {
    for (const Variable& each : program->attributes)
      attributes.push_back(describeAttribute(each, *running));
    for (const Variable& each : program->uniforms) {
      if (setsAnElement(*running->material, each) && !each.type.isSampler()) {
        describeElements(each, *running, view, uniforms);
      } else if (const PassTexture* read =
                     each.type.isSampler() ? running->material->passReadBy(each.name) : nullptr) {
        const std::string pass =
            "pass:" + view.scene().passes[read->pass].name + (read->isDepth ? ".depth" : "");
        uniforms.push_back(describeUniform(each, *running).with("of", pass));
      } else {
        uniforms.push_back(describeUniform(each, *running));
      }
    }
  }

  const ShaderPair& given = *object->material->shaders;
  const ShaderPair pair = completed(given);
  const ProgramInterface* program = lesson.programOf(*object);
  return out.add("object",
                 JsonObject()
                     .add("name", shown)
                     .add("vertex", describeStage(pair.vertex, given.vertex.automatic))
                     .add("fragment", describeStage(pair.fragment, given.fragment.automatic))
                     .add("problems", program != nullptr ? describeDiagnostics(program->diagnostics)
                                                         : Json(Json::List()))
                     .add("notes", program != nullptr ? describeNotes(*program, *object->material)
                                                      : Json(Json::List()))
                     .add("attributes", std::move(attributes))
                     .add("uniforms", std::move(uniforms)));
}

Json describeShaderStage(std::string_view text) {
  const std::optional<Origin> stage = glsl::guessStage(text);
  return stage ? stageName(*stage) : Json();
}

Json describeOutcome(const OpenLesson& lesson) {
  const Built& built = lesson.built();
  return JsonObject()
      .add("drawn", built.drawable)
      .add("workingPatches", lesson.workingPatches())
      .add("sceneTextFailed", !built.sceneTextErrors.empty())
      .add("unplaced", texts(built.unplaced));
}

}  // namespace glassbox
