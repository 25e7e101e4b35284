#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// A shader as a scene file gives it: a file name, or the source itself.
ShaderSource readShaderSource(const Field& field, std::string_view stage, FileSource& files);

// What a material can refer to in the rest of its scene.
struct Surroundings {
  std::shared_ptr<const Lights> lights;
  std::vector<std::string_view> passes;
  // The passes are among these too.
  std::vector<std::string_view> cameras;
};

// What a scene gives to all of its objects.
struct SceneDefaults {
  std::optional<ShaderSource> vertex{};
  std::optional<ShaderSource> fragment{};
  UniformSettings uniforms{};
  const Surroundings* surroundings = nullptr;
};

SceneDefaults readShadersAndUniforms(Fields& fields, const Surroundings& surroundings,
                                     FileSource& files);

// Gives the object, which has its mesh and its instances already, its colour and its material.
// `known` has the materials that have been made with these `defaults`.
void readMaterial(Fields& fields, const SceneDefaults& defaults, const Resources& resources,
                  WeakCache<Material>& known, Object& object);

// What a pass puts in place of its objects' own.
struct PassStyle {
  SceneDefaults given;
  std::map<std::string, Role, std::less<>> bindings;
};

// Nothing if the pass leaves its objects as they are.
std::optional<PassStyle> readPassStyle(Fields& pass, const SceneDefaults& defaults,
                                       FileSource& files);
Material withPassStyle(const PassStyle& style, const Resources& resources, Material material);

// Each name counts as one more.
std::int64_t numbersInUniforms(const Material& material);

}  // namespace glassbox
