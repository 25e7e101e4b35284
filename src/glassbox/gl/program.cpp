#include "glassbox/gl/program.h"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace glassbox::gl {
namespace {

GLint query(void (*get)(GLuint, GLenum, GLint*), GLuint id, GLenum property) {
  GLint value = 0;
  get(id, property, &value);
  return value;
}

std::string readLog(void (*get)(GLuint, GLsizei, GLsizei*, GLchar*), GLuint id, GLint capacity) {
  std::string log(std::max(capacity, 1), '\0');
  get(id, capacity, nullptr, log.data());
  log.resize(log.find('\0'));
  return log;
}

using Family = GlslType::Family;

// The numbers in GL's own type. They last until the next call.
template <typename Number>
const Number* converted(std::span<const double> value) {
  static std::vector<Number> numbers;
  numbers.assign(value.begin(), value.end());
  return numbers.data();
}

using DescribeInput = void (*)(GLuint, GLuint, GLsizei, GLsizei*, GLint*, GLenum*, GLchar*);

std::vector<ProgramInput> listInputs(GLuint program, GLenum countProperty, DescribeInput describe,
                                     GLint (*locate)(GLuint, const GLchar*)) {
  // WebGL's own limit on the length of a name.
  constexpr GLsizei longestName = 1024;
  std::vector<ProgramInput> inputs(query(glGetProgramiv, program, countProperty));
  for (GLuint i = 0; i < inputs.size(); ++i) {
    ProgramInput& input = inputs[i];
    input.name.resize(longestName + 1);
    GLsizei length = 0;
    GLenum type = 0;
    describe(program, i, longestName + 1, &length, &input.count, &type, input.name.data());
    input.type = glslTypeOf(type);
    input.name.resize(length);
    input.location = locate(program, input.name.c_str());
    // An array is listed by its first element.
    if (input.name.ends_with("[0]")) input.name.resize(input.name.size() - 3);
  }
  // Built-in inputs such as gl_VertexID are listed too, with no location.
  std::erase_if(inputs, [](const ProgramInput& input) { return input.location < 0; });
  return inputs;
}

// It makes the call of the glUniform family that suits the type.
void setUniform(const ProgramInput& uniform, std::span<const double> value) {
  static constexpr std::array floats{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
  static constexpr std::array ints{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
  static constexpr std::array uints{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
  static constexpr std::array matrices{
      glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
      glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
      glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};

  const GlslType& type = uniform.type;
  const GLint location = uniform.location;
  const GLsizei count = uniform.count;
  if (type.family == Family::Matrix) {
    const auto set = matrices.at(3 * (type.columns() - 2) + (type.rows() - 2));
    set(location, count, GL_FALSE, converted<GLfloat>(value));
  } else if (type.family == Family::Float) {
    floats.at(type.components - 1)(location, count, converted<GLfloat>(value));
  } else if (type.family == Family::Uint) {
    uints.at(type.components - 1)(location, count, converted<GLuint>(value));
  } else {
    ints.at(type.components - 1)(location, count, converted<GLint>(value));
  }
}

}  // namespace

Shader::Shader(GLenum stage, const std::string& source) : handle_(glCreateShader(stage)) {
  const char* text = source.c_str();
  glShaderSource(id(), 1, &text, nullptr);
  glCompileShader(id());
}

bool Shader::compiled() const { return query(glGetShaderiv, id(), GL_COMPILE_STATUS) != 0; }

std::string Shader::log() const {
  return readLog(glGetShaderInfoLog, id(), query(glGetShaderiv, id(), GL_INFO_LOG_LENGTH));
}

Program::Program(const Shader& vertex, const Shader& fragment) : handle_(glCreateProgram()) {
  glAttachShader(id(), vertex.id());
  glAttachShader(id(), fragment.id());
  glLinkProgram(id());
}

bool Program::linked() const { return query(glGetProgramiv, id(), GL_LINK_STATUS) != 0; }

std::string Program::log() const {
  return readLog(glGetProgramInfoLog, id(), query(glGetProgramiv, id(), GL_INFO_LOG_LENGTH));
}

std::vector<ProgramInput> Program::attributes() const {
  return listInputs(id(), GL_ACTIVE_ATTRIBUTES, glGetActiveAttrib, glGetAttribLocation);
}

std::vector<ProgramInput> Program::uniforms() const {
  return listInputs(id(), GL_ACTIVE_UNIFORMS, glGetActiveUniform, glGetUniformLocation);
}

void Program::setUniforms(std::span<const ProgramInput> uniforms, std::span<const double> values) {
  const bool isFirst = values_.empty();
  values_.resize(values.size());
  double* known = values_.data();
  for (const ProgramInput& uniform : uniforms) {
    const std::span<const double> value = values.first(uniform.numbers());
    if (isFirst || std::memcmp(value.data(), known, value.size_bytes()) != 0)
      setUniform(uniform, value);
    known = std::copy(value.begin(), value.end(), known);
    values = values.subspan(value.size());
  }
}

}  // namespace glassbox::gl
