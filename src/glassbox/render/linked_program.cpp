#include "glassbox/render/linked_program.h"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>

#include "glassbox/compose/roles.h"
#include "glassbox/glsl/shader_errors.h"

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

std::vector<Variable> describe(const std::vector<gl::ActiveInput>& inputs) {
  std::vector<Variable> variables;
  int nextUnit = 0;
  for (const gl::ActiveInput& input : inputs) {
    const auto known =
        std::find_if(glslTypes.begin(), glslTypes.end(),
                     [&input](const auto& entry) { return entry.first == input.type; });
    const GlslType type =
        known == glslTypes.end() ? GlslType{"unknown", Family::Unsupported, 1} : known->second;
    variables.push_back({input.name, type, input.count, input.location, Role::None, nextUnit});
    if (type.isSampler()) nextUnit += input.count;
  }
  return variables;
}

gl::Shader compile(GLenum stage, const PreparedShader& prepared, Diagnostics& diagnostics) {
  gl::Shader shader(stage, prepared.text);
  if (!shader.compiled()) {
    const Diagnostics errors = explainCompileLog(shader.log(), prepared);
    diagnostics.insert(diagnostics.end(), errors.begin(), errors.end());
  }
  return shader;
}

// GL would refuse to draw with these, and say why only in the console.
void refuseUnsupported(const PreparedPair& shaders, ProgramInterface& inputs) {
  const auto refuse = [&](const Variable& input, const PreparedShader& shader, const char* limit) {
    inputs.diagnostics.push_back({Severity::Error,
                                  "Glassbox cannot supply " + input.name + ". " + limit,
                                  shader.file, 0, 0, Origin::Linker});
  };
  for (const Variable& attribute : inputs.attributes) {
    if (attribute.type.family == Family::Int || attribute.type.family == Family::Uint) {
      refuse(attribute, shaders.vertex, "An attribute must be made of floats.");
    }
  }
  for (const Variable& uniform : inputs.uniforms) {
    if (uniform.type.family != Family::Unsupported) continue;
    refuse(uniform, shaders.fragment,
           "A sampler must be a sampler2D or a samplerCube, and a matrix must be square.");
  }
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

LinkedProgram linkProgram(const PreparedPair& shaders, const char* captured) {
  LinkedProgram result;
  ProgramInterface& inputs = result.inputs;
  inputs.diagnostics = shaders.diagnostics;
  if (!inputs.linked()) return result;

  const gl::Shader vertex = compile(GL_VERTEX_SHADER, shaders.vertex, inputs.diagnostics);
  const gl::Shader fragment = compile(GL_FRAGMENT_SHADER, shaders.fragment, inputs.diagnostics);
  if (!inputs.linked()) return result;

  result.program = gl::Program(vertex, fragment, captured);
  if (!result.program.linked()) {
    inputs.diagnostics = explainLinkLog(result.program.log(), shaders);
    return result;
  }
  inputs.attributes = describe(result.program.attributes());
  inputs.uniforms = describe(result.program.uniforms());
  assignRoles(inputs);
  refuseUnsupported(shaders, inputs);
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
