#include "glassbox/gl/program.h"

#include <GLES3/gl3.h>

#include <algorithm>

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

using DescribeInput = void (*)(GLuint, GLuint, GLsizei, GLsizei*, GLint*, GLenum*, GLchar*);

std::vector<ActiveInput> listInputs(GLuint program, GLenum countProperty, DescribeInput describe,
                                    GLint (*locate)(GLuint, const GLchar*)) {
  // WebGL's own limit on the length of a name.
  constexpr GLsizei longestName = 1024;
  std::vector<ActiveInput> inputs(query(glGetProgramiv, program, countProperty));
  for (GLuint i = 0; i < inputs.size(); ++i) {
    ActiveInput& input = inputs[i];
    input.name.resize(longestName + 1);
    GLsizei length = 0;
    describe(program, i, longestName + 1, &length, &input.count, &input.type, input.name.data());
    input.name.resize(length);
    input.location = locate(program, input.name.c_str());
    // An array is listed by its first element.
    if (input.name.ends_with("[0]")) input.name.resize(input.name.size() - 3);
  }
  // Built-in inputs such as gl_VertexID are listed too, with no location.
  std::erase_if(inputs, [](const ActiveInput& input) { return input.location < 0; });
  return inputs;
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

Program::Program(const Shader& vertex, const Shader& fragment, const char* captured)
    : handle_(glCreateProgram()) {
  glAttachShader(id(), vertex.id());
  glAttachShader(id(), fragment.id());
  if (captured != nullptr) glTransformFeedbackVaryings(id(), 1, &captured, GL_INTERLEAVED_ATTRIBS);
  glLinkProgram(id());
}

bool Program::linked() const { return query(glGetProgramiv, id(), GL_LINK_STATUS) != 0; }

std::string Program::log() const {
  return readLog(glGetProgramInfoLog, id(), query(glGetProgramiv, id(), GL_INFO_LOG_LENGTH));
}

std::vector<ActiveInput> Program::attributes() const {
  return listInputs(id(), GL_ACTIVE_ATTRIBUTES, glGetActiveAttrib, glGetAttribLocation);
}

std::vector<ActiveInput> Program::uniforms() const {
  return listInputs(id(), GL_ACTIVE_UNIFORMS, glGetActiveUniform, glGetUniformLocation);
}

}  // namespace glassbox::gl
