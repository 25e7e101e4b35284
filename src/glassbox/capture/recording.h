#pragma once

#include <deque>

#include "glassbox/base/result.h"
#include "glassbox/capture/list_builder.h"
#include "glassbox/webgl/calls.h"

namespace glassbox::capture {

// The calls that a page made in one go. Each is its number in the list of calls, how many
// arguments it has, and those. Call 0 is a mark on the next: its site, and its error.
struct Burst {
  std::vector<double> words{};
  // The browser has shown the canvas since the last burst that painted.
  bool followsShowing = false;
};

// Follows one context. Nearly every frame goes by unseen, so the latest is only kept as its calls,
// and is made into a DrawList if somebody asks for it.
class Recording {
 public:
  Recording(const webgl::ContextAttributes& attributes, const webgl::Names& names,
            std::vector<webgl::CallKind> calls);

  // What a burst has done to the latest frame.
  enum class Effect { None, AddsToFrame, BeginsFrame };
  Effect add(Burst burst);
  CapturedFrame latestFrame(const PageFacts& page);

 private:
  // What can be told of a burst without carrying it out.
  struct Outline {
    bool paints = false;
    bool paintsCanvas = false;
    bool drawsOnCanvas = false;
    // It begins by clearing all of the canvas.
    bool wipes = false;
    // The same calls in the same order have the same shape.
    std::uint32_t shape = 0;
    std::vector<Site> sites{};
  };

  struct Waiting {
    Burst burst;
    bool isInFrame = false;
    // For its calls that have no marks.
    std::shared_ptr<const std::vector<Site>> sites{};
  };

  enum class Role : std::uint8_t { None, Draw, Clear, Resize, BindFramebuffer, DeleteFramebuffer, Enable, Disable };

  Outline outlineOf(const Burst& burst);
  void beginFrame();
  void carryOut(const Waiting& waiting, bool isRecorded);
  void recordWaiting();

  webgl::Context context_;
  std::vector<webgl::CallKind> calls_;
  std::vector<Role> roles_;
  // As they are after the last burst, which the context may not have come to.
  int framebuffer_ = 0;
  bool scissors_ = false;
  bool hasDrawnOnCanvas_ = false;
  bool frameHasPaint_ = false;
  // The frame is drawn over what earlier ones left, and we no longer have those.
  bool startsOnOldPicture_ = false;

  std::deque<Waiting> waiting_;
  std::size_t wordsWaiting_ = 0;
  std::size_t wordsInFrame_ = 0;
  std::optional<ListBuilder> builder_;
  std::map<std::uint32_t, std::shared_ptr<const std::vector<Site>>> sitesByShape_;
};

}  // namespace glassbox::capture
