#pragma once

#include <string>
#include <vector>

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

// An attribute or uniform, as GL describes it.
struct ActiveInput {
  std::string name;
  GLenum type = 0;
  GLint count = 0;
  GLint location = 0;
};

class Program {
 public:
  Program() = default;
  // `captured` names a varying for transform feedback, which WebGL 1 lacks.
  Program(const Shader& vertex, const Shader& fragment, const char* captured = nullptr);

  GLuint id() const { return handle_.id(); }
  bool linked() const;
  std::string log() const;

  // The compiler drops inputs that make no difference, so these are only the ones in use.
  std::vector<ActiveInput> attributes() const;
  std::vector<ActiveInput> uniforms() const;

  GLint attribute(const char* name) const { return glGetAttribLocation(id(), name); }
  GLint uniform(const char* name) const { return glGetUniformLocation(id(), name); }

 private:
  static void destroy(GLuint id) { glDeleteProgram(id); }

  Handle<destroy> handle_;
};

}  // namespace glassbox::gl
