#pragma once

#include <list>

#include "glassbox/draw/draw_list.h"
#include "glassbox/gl/texture.h"

namespace glassbox {

// The textures that passes draw into. Each list draws them afresh, so all the views of a page can
// use the same ones.
class PassTargets {
 public:
  explicit PassTargets(bool webGl2) : webGl2_(webGl2) {}

  // Lets go of those that have not been drawn into for longest, if there are too many.
  void beginList();
  // For a target with one texture of colours and one of depths.
  void bind(const Target& target);
  // One of those two. Its target must have been bound for this list.
  gl::Texture& textureFor(const Texture& texture);

 private:
  static void destroy(GLuint id) { glDeleteFramebuffers(1, &id); }

  struct Entry {
    // Of its two textures.
    int id;
    int depthId;
    glm::ivec3 size;
    gl::Texture colors;
    gl::Texture depths;
    gl::Handle<destroy> framebuffer;
    unsigned lastUsed = 0;
  };

  bool webGl2_;
  // The one that was bound last comes first.
  std::list<Entry> entries_;
  unsigned list_ = 0;
};

}  // namespace glassbox
