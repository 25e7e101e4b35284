#include "glassbox/render/linked_program.h"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>

#include "glassbox/frame/roles.h"
#include "glassbox/frame/shader_text.h"

namespace glassbox {
namespace {

using Family = GlslType::Family;

constexpr std::array<std::pair<GLenum, GlslType>, 21> glslTypes{{
    {GL_FLOAT, {"float", Family::Float, 1}},
    {GL_FLOAT_VEC2, {"vec2", Family::Float, 2}},
    {GL_FLOAT_VEC3, {"vec3", Family::Float, 3}},
    {GL_FLOAT_VEC4, {"vec4", Family::Float, 4}},
    {GL_INT, {"int", Family::Int, 1}},
    {GL_INT_VEC2, {"ivec2", Family::Int, 2}},
    {GL_INT_VEC3, {"ivec3", Family::Int, 3}},
    {GL_INT_VEC4, {"ivec4", Family::Int, 4}},
    {GL_BOOL, {"bool", Family::Int, 1}},
    {GL_BOOL_VEC2, {"bvec2", Family::Int, 2}},
    {GL_BOOL_VEC3, {"bvec3", Family::Int, 3}},
    {GL_BOOL_VEC4, {"bvec4", Family::Int, 4}},
    {GL_UNSIGNED_INT, {"uint", Family::Uint, 1}},
    {GL_UNSIGNED_INT_VEC2, {"uvec2", Family::Uint, 2}},
    {GL_UNSIGNED_INT_VEC3, {"uvec3", Family::Uint, 3}},
    {GL_UNSIGNED_INT_VEC4, {"uvec4", Family::Uint, 4}},
    {GL_FLOAT_MAT2, {"mat2", Family::Matrix, 4}},
    {GL_FLOAT_MAT3, {"mat3", Family::Matrix, 9}},
    {GL_FLOAT_MAT4, {"mat4", Family::Matrix, 16}},
    {GL_SAMPLER_2D, {"sampler2D", Family::Sampler2D, 1}},
    {GL_SAMPLER_CUBE, {"samplerCube", Family::SamplerCube, 1}},
}};

std::vector<Variable> describe(const std::vector<gl::ActiveInput>& inputs,
                               Role (*roleOf)(const Variable&)) {
  std::vector<Variable> variables;
  for (const gl::ActiveInput& input : inputs) {
    const auto* known =
        std::find_if(glslTypes.begin(), glslTypes.end(),
                     [&input](const auto& entry) { return entry.first == input.type; });
    const GlslType type =
        known == glslTypes.end() ? GlslType{"unknown", Family::Unsupported, 1} : known->second;
    variables.push_back({input.name, type, input.count, input.location});
    variables.back().role = roleOf(variables.back());
  }
  return variables;
}

gl::Shader compile(GLenum stage, const ShaderSource& source, LinkedProgram& result) {
  const PreparedShader prepared = prepareShader(source.text);
  result.version300 = prepared.version300;
  gl::Shader shader(stage, prepared.text);
  if (!shader.compiled()) {
    for (Diagnostic& error : readCompileLog(shader.log(), prepared, source.file)) {
      error.origin = stage == GL_VERTEX_SHADER ? Origin::VertexShader : Origin::FragmentShader;
      result.inputs.diagnostics.push_back(std::move(error));
    }
  }
  return shader;
}

template <typename Number>
using SetVectors = void (*)(GLint, GLsizei, const Number*);

template <typename Number>
void setVectors(const std::array<SetVectors<Number>, 4>& calls, const Variable& uniform,
                std::span<const float> value) {
  const std::vector<Number> numbers(value.begin(), value.end());
  calls.at(uniform.type.components - 1)(uniform.location, uniform.count, numbers.data());
}

}  // namespace

LinkedProgram linkProgram(const ShaderPair& shaders) {
  LinkedProgram result;
  const gl::Shader vertex = compile(GL_VERTEX_SHADER, shaders.vertex, result);
  const gl::Shader fragment = compile(GL_FRAGMENT_SHADER, shaders.fragment, result);
  if (!result.inputs.linked()) return result;

  result.program = gl::Program(vertex, fragment);
  if (result.program.linked()) {
    result.inputs.attributes = describe(result.program.attributes(), attributeRole);
    result.inputs.uniforms = describe(result.program.uniforms(), uniformRole);
  } else {
    result.inputs.diagnostics.push_back({Severity::Error,
                                         "The shaders do not link. " + result.program.log(),
                                         shaders.fragment.file, 0, 0, Origin::Linker});
  }
  return result;
}

gl::Program linkEngineProgram(EngineShaders shaders, std::string_view name) {
  const auto stage = [&](GLenum kind, const char* extension) {
    return gl::Shader(kind, std::string(shaders(std::string(name) + extension)));
  };
  return {stage(GL_VERTEX_SHADER, ".vert"), stage(GL_FRAGMENT_SHADER, ".frag")};
}

void setUniform(const Variable& uniform, std::span<const float> value) {
  switch (uniform.type.family) {
    case Family::Float:
      setVectors<GLfloat>({glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}, uniform, value);
      break;
    case Family::Int:
    case Family::Sampler2D:
    case Family::SamplerCube:
      setVectors<GLint>({glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}, uniform, value);
      break;
    case Family::Uint:
      setVectors<GLuint>({glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}, uniform,
                         value);
      break;
    case Family::Matrix: {
      const int components = uniform.type.components;
      const auto set = components == 4   ? glUniformMatrix2fv
                       : components == 9 ? glUniformMatrix3fv
                                         : glUniformMatrix4fv;
      set(uniform.location, uniform.count, GL_FALSE, value.data());
      break;
    }
    case Family::Unsupported:
      break;
  }
}

}  // namespace glassbox
