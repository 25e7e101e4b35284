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

  // It must be in use. `values` has the numbers of all of them, in order. GL remembers a program's
  // uniforms, so only those that have changed are set.
  void setUniforms(std::span<const ProgramInput> uniforms, std::span<const double> values);

 private:
  static void destroy(GLuint id) { glDeleteProgram(id); }

  Handle<destroy> handle_;
  std::vector<double> values_;
};

}  // namespace glassbox::gl
