#pragma once

#include <span>
#include <string>
#include <vector>

#include "glassbox/draw/program.h"
#include "glassbox/gl/handle.h"

namespace glassbox::gl {

class Shader {
 public:
  Shader(GLenum stage, const std::string& source);

  GLuint id() const { return handle_.id(); }
  bool compiled() const;
  std::string log() const;

 private:
  static void destroy(GLuint id) { glDeleteShader(id); }

  Handle<destroy> handle_;
};

class Program {
 public:
  Program(const Shader& vertex, const Shader& fragment);

  GLuint id() const { return handle_.id(); }
  bool linked() const;
  std::string log() const;

  std::vector<ProgramInput> attributes() const;
  std::vector<ProgramInput> uniforms() const;

 private:
  static void destroy(GLuint id) { glDeleteProgram(id); }

  Handle<destroy> handle_;
};

// For the program in use. It makes the call of the glUniform family that suits the type.
void setUniform(const ProgramInput& uniform, std::span<const double> value);

}  // namespace glassbox::gl
