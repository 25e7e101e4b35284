#pragma once

#include <cstdint>

#include "glassbox/gl/buffer.h"
#include "glassbox/gl/program.h"

namespace glassbox::gl {

// The fixed-function state of a draw call. The defaults are GL's own.
struct Pipeline {
  bool depthTest = false;
  bool depthWrite = true;
  bool blend = false;
  // Pushes filled triangles back a little, so that lines drawn on them show.
  bool polygonOffset = false;
  // GL_NONE, GL_BACK or GL_FRONT.
  GLenum cull = GL_NONE;
  GLenum frontFace = GL_CCW;
};

struct Counters {
  int drawCalls = 0;
  int vertices = 0;
  int triangles = 0;
};

// Remembers what GL has been told, so as not to tell it twice, and counts what is drawn.
class State {
 public:
  State();

  Counters counters;

  void apply(const Pipeline& wanted);

  // The attributes that are fed between this and a draw call are the ones enabled for it.
  void use(const Program& program);
  // `stride` and `offset` are in bytes. A shader sees GL_UNSIGNED_BYTE as 0 to 1.
  void feed(GLint location, const Buffer& buffer, int size, int stride = 0, int offset = 0,
            GLenum type = GL_FLOAT);

  void drawArrays(GLenum mode, int first, int count);
  // From the bound buffer of 32-bit indices.
  void drawElements(GLenum mode, int first, int count);

 private:
  void beforeDraw(GLenum mode, int count);

  Pipeline pipeline_;
  GLuint program_ = 0;
  std::uint32_t fedAttributes_ = 0;
  std::uint32_t enabledAttributes_ = 0;
};

}  // namespace glassbox::gl
