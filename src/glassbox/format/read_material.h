#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// A shader as a scene file gives it: a file name, or the source itself.
ShaderSource readShaderSource(const Field& field, std::string_view stage, FileSource& files);

// What a scene gives to all of its objects.
struct SceneDefaults {
  std::optional<ShaderSource> vertex;
  std::optional<ShaderSource> fragment;
  UniformSettings uniforms;
};

// Reads "shaders" and "uniforms", over `inherited`.
SceneDefaults readShadersAndUniforms(Fields& fields, SceneDefaults inherited, FileSource& files);

// `mesh` is null for an object that has none.
Material readMaterial(Fields& object, const Mesh* mesh, const SceneDefaults& defaults,
                      const Resources& resources);

}  // namespace glassbox
