#include "glassbox/compose/binding_checks.h"

#include <algorithm>

#include "glassbox/base/report.h"
#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/compose/binding.h"
#include "glassbox/compose/mesh_buffers.h"
#include "glassbox/compose/roles.h"

namespace glassbox {
namespace {

// "lights" for "lights[0].color".
std::string_view declaredName(std::string_view name) {
  return name.substr(0, name.find_first_of("[."));
}

bool matches(const std::string& name, const ProgramInterface& program) {
  bool partlyUsed = false;
  for (const Variable& uniform : program.uniforms) {
    if (uniform.name == name || elementNamed(name, uniform)) return true;
    // A shader may ask only for the size of a picture.
    if (uniform.role == Role::TextureSize && name.starts_with(samplerStem(uniform))) return true;
    partlyUsed |= declaredName(uniform.name) == declaredName(name);
  }
  // A uniform that is declared but not used yet is no mistake.
  const std::vector<std::string>& declared = program.declaredUniforms;
  return !partlyUsed && std::count(declared.begin(), declared.end(), declaredName(name)) > 0;
}

// One value as the scene file has it, and the first object that gets it.
struct WrittenValue {
  const Object* object;
  bool matched;
};

using WrittenValues = std::map<std::pair<int, std::string_view>, WrittenValue>;

// Stands for the offset of every value that objects get from the scene.
constexpr int inherited = -2;

void collect(const Object& object, ProgramCache& programs, WrittenValues& values) {
  const auto note = [&](int offset, const std::string& name) {
    if (!object.mesh) return;
    const ProgramInterface& program = programs.get(object.material->shaders);
    const bool isUsed = !program.linked() || matches(name, program);
    // The scene's value is no mistake if the object that would use it has one of its own.
    if (isUsed) values[{inherited, name}] = {&object, true};
    // What the editor's controls have set stays behind when its uniform is deleted.
    if (offset == unwritten) return;
    WrittenValue& value =
        values.try_emplace({offset, name}, WrittenValue{&object, false}).first->second;
    value.matched |= isUsed;
  };
  for (const auto& [name, setting] : object.material->uniforms)
    note(setting.isInherited ? inherited : setting.offset, name);
  for (const auto& [offset, name] : object.material->writtenSamplers) note(offset, name);
}

}  // namespace

Diagnostics checkBindings(const Object& object, const ProgramInterface& program) {
  Diagnostics found;
  const Material& material = *object.material;
  for (const Variable& attribute : program.attributes) {
    if (asBound(attribute, material, InputKind::Attribute).role != Role::None ||
        findCustomAttribute(object.mesh->custom, attribute.name) != nullptr ||
        isPerInstance(object, attribute))
      continue;
    found.push_back(
        {Severity::Warning,
         "The mesh of " + object.name + " has no data for the attribute " + attribute.name +
             R"(, so it is 0. Give it in the mesh's "attributes", or say what it means in "bind".)",
         material.shaders->vertex.file});
  }
  const bool placesInstances =
      std::any_of(program.attributes.begin(), program.attributes.end(), [&](const Variable& each) {
        return isPerInstance(object, each) &&
               asBound(each, material, InputKind::Attribute).role != Role::InstanceColor;
      });
  if (object.instances && !placesInstances &&
      material.shaders->vertex.text.find("gl_InstanceID") == std::string::npos) {
    found.push_back({Severity::Warning,
                     "The instances of " + object.name +
                         " are all in one place, since its vertex shader "
                         "does not read instanceMatrix, instancePosition or gl_InstanceID.",
                     material.shaders->vertex.file});
  }
  for (const auto& [name, setting] : material.uniforms) {
    const int given = static_cast<int>(setting.at(0).size());
    for (const Variable& uniform : program.uniforms) {
      const std::optional<int> element = elementNamed(name, uniform);
      if (!element && name != uniform.name) continue;
      if (!setting.camera.empty()) {
        if (!element &&
            inRole(uniform, setting.role, material, InputKind::Uniform).role == setting.role)
          continue;
        found.push_back(
            {Severity::Warning,
             concatenated({"The uniform ", name, " of ", object.name, " cannot have the role ",
                           quoted(nameOf(setting.role)), "."}),
             ""});
        continue;
      }
      const int held = element ? uniform.type.components : uniform.numbers();
      const bool runsOn =
          element && given > 0 && given % held == 0 && *element + given / held <= uniform.count;
      if (given == held || runsOn || (setting.isColor && held == 3)) continue;
      // Only a warning, since it is what changing a uniform's type in the editor leads to.
      found.push_back({Severity::Warning,
                       "The uniform " + name + " of " + object.name + " holds " +
                           std::to_string(held) + (held == 1 ? " number" : " numbers") +
                           ", but is given " + std::to_string(given) + ".",
                       ""});
    }
  }
  return found;
}

Diagnostics checkUniformNames(const Scene& scene, ProgramCache& programs) {
  constexpr std::size_t mostWorthShowing = 10;
  WrittenValues values;
  for (const Object* object : distinctShaded(scene)) collect(*object, programs, values);
  Diagnostics found;
  for (const auto& [place, value] : values) {
    if (value.matched || found.size() == mostWorthShowing) continue;
    std::vector<std::string_view> used;
    for (const Variable& uniform : programs.get(value.object->material->shaders).uniforms)
      used.push_back(uniform.name);
    const std::string_view closest = closestWord(place.second, used);
    found.push_back({Severity::Warning,
                     quoted(place.second) + " is given a value, but the shaders of " +
                         value.object->name + " use no uniform of that name." +
                         (closest.empty() ? "" : " Did you mean " + quoted(closest) + "?"),
                     ""});
  }
  return found;
}

}  // namespace glassbox
