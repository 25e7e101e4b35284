#pragma once

#include "glassbox/capture/checks.h"
#include "glassbox/capture/texture_table.h"

namespace glassbox::capture {

// A frame past any of these is cut off.
inline constexpr int mostDraws = 50'000;
inline constexpr std::size_t mostUniformValues = 16'000'000;
inline constexpr std::size_t mostBytesHeld = 800'000'000;

// Writes down one frame as a DrawList, while its calls are carried out.
class ListBuilder final : public webgl::Listener {
 public:
  explicit ListBuilder(const webgl::Context& context) : context_(context) {}

  void draw(const webgl::Call& call, const webgl::DrawArguments& arguments) override;
  void clear(const webgl::Call& call, const Clear& values, bool isScissored) override;
  void copy(Region from, const webgl::AttachmentPoint& to, glm::ivec2 at) override;
  void readPixels() override;
  void drawUnknown(const webgl::Call& call, const char* what) override;

  bool isCutOff() const { return frame_.capture.isCutOff; }
  // The frame so far. More calls may follow.
  CapturedFrame finish(const PageFacts& page) const;

 private:
  bool hasRoom();
  Attachment attachmentOf(const webgl::AttachmentPoint& point);
  // Nothing for one that is incomplete.
  std::optional<Target> targetOf(const webgl::FramebufferObject* framebuffer);
  void beginPass(Pass pass, const PassSource& source);
  Draw& addDraw(const webgl::Call& call, Draw draw);
  // `reach` is how many of its first bytes the draw reads.
  Buffer hold(webgl::BufferObject* buffer, std::int64_t reach);
  void addAttributes(Draw& draw);
  void addUniforms(Draw& draw);
  void addTextures(Draw& draw);

  const webgl::Context& context_;
  CapturedFrame frame_;
  TextureTable textures_;
  Suspects suspects_;
  BufferUse use_;
  std::set<const void*> held_;
  std::size_t bytesHeld_ = 0;
};

}  // namespace glassbox::capture
