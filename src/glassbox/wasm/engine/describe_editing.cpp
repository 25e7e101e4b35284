#include "glassbox/wasm/engine/describe_editing.h"

#include "glassbox/compose/companion_shader.h"
#include "glassbox/compose/roles.h"
#include "glassbox/compose/uniform_guess.h"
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

Json describeInput(const Variable& input, const Material& material, bool isAttribute) {
  Json::List roles;
  for (const Role role : rolesFor(input, isAttribute)) roles.emplace_back(nameOf(role));
  return JsonObject()
      .add("name", input.name)
      .add("type", input.type.name)
      .add("count", input.count)
      .add("role", nameOf(asBound(input, material, isAttribute).role))
      .add("roles", std::move(roles));
}

Json describeAttribute(const Variable& attribute, const Object& object) {
  Json described = describeInput(attribute, object.material, true);
  for (const CustomAttribute& custom : object.mesh->custom) {
    if (custom.name == attribute.name) return described.with("inMesh", true);
  }
  return described;
}

Json describeUniform(const Variable& uniform, const Material& material) {
  Json described = describeInput(uniform, material, false);
  if (uniform.type.isSampler()) return described;

  const Role role = asBound(uniform, material, false).role;
  const auto setting = material.uniforms.find(uniform.name);
  const bool set = setting != material.uniforms.end();
  if (!set && role != Role::None && role != Role::Color) return described;

  UniformGuess guess = guessUniform(uniform);
  const std::size_t size = guess.value.size();
  if (role == Role::Color || (set && setting->second.isColor && size >= 3)) {
    const Color& color = material.color;
    guess = {UniformGuess::Control::Color, {color.r, color.g, color.b, color.a}};
  }
  if (set) guess.value = setting->second.at(0);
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

}  // namespace

Json describeEditing(View& view, std::string_view name) {
  const OpenLesson& lesson = view.lesson();
  Json::List names;
  listDrawn(lesson.writtenObjects(), names);
  JsonObject out;
  out.add("file", lesson.source().name()).add("objects", names);
  if (names.empty()) return out;

  const Object* object = nullptr;
  for (const std::string_view wanted :
       {name, std::string_view(view.selected), std::string_view(names.front().text())}) {
    if (object == nullptr || !object->mesh) object = findObject(lesson.writtenObjects(), wanted);
  }
  if (object == nullptr) return out;

  Json::List attributes;
  Json::List uniforms;
  const Object* running = findObject(view.scene().objects, object->name);
  if (const ProgramInterface* program = running != nullptr ? lesson.programOf(*running) : nullptr) {
    for (const Variable& each : program->attributes)
      attributes.push_back(describeAttribute(each, *running));
    for (const Variable& each : program->uniforms)
      uniforms.push_back(describeUniform(each, running->material));
  }

  const ShaderPair& given = *object->material.shaders;
  const ShaderPair pair = completed(given);
  const ProgramInterface* program = lesson.programOf(*object);
  return out.add("object",
                 JsonObject()
                     .add("name", object->name)
                     .add("vertex", describeStage(pair.vertex, given.vertex.automatic))
                     .add("fragment", describeStage(pair.fragment, given.fragment.automatic))
                     .add("problems", program != nullptr ? describeDiagnostics(program->diagnostics)
                                                         : Json(Json::List()))
                     .add("attributes", std::move(attributes))
                     .add("uniforms", std::move(uniforms)));
}

Json describeOutcome(const OpenLesson& lesson) {
  const Built& built = lesson.built();
  return JsonObject()
      .add("drawn", built.drawable)
      .add("workingPatches", lesson.workingPatches())
      .add("sceneTextFailed", !built.textFaults.empty())
      .add("unplaced", Json::List(built.unplaced.begin(), built.unplaced.end()));
}

}  // namespace glassbox
