#pragma once

#include "glassbox/capture/capture.h"

namespace glassbox::capture {

// The textures that a recorded frame reads and draws into. Until the frame is finished, its list
// has only their ids, since the GPU may yet be asked for texels that we lack.
class TextureTable {
 public:
  TextureTable() = default;
  TextureTable(const TextureTable&) = delete;
  ~TextureTable();

  Texture placeholderFor(const std::shared_ptr<webgl::TextureObject>& texture);
  std::size_t bytesHeld() const { return bytesHeld_; }

  // Gives the list its texels, marks each draw that depends on some that are unknown, and lists
  // those that could be read back.
  void finish(CapturedFrame& frame) const;

 private:
  struct Entry {
    std::shared_ptr<webgl::TextureObject> object;
    // As they were before the frame drew on them.
    std::shared_ptr<webgl::Texels> texels;
  };

  Texture textureOf(int id) const;
  void want(const std::set<int>& lacking, Capture& capture) const;

  // A texture's id is its place here, from 1.
  std::vector<Entry> entries_;
  std::map<const webgl::Texels*, int> ids_;
  std::size_t bytesHeld_ = 0;
};

}  // namespace glassbox::capture
