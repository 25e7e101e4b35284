#pragma once

#include <deque>

#include "glassbox/capture/burst.h"
#include "glassbox/capture/list_builder.h"

namespace glassbox::capture {

// Follows one context. Nearly every frame goes by unseen, so the latest is only kept as its calls,
// and is made into a DrawList if somebody asks for it.
class Recording {
 public:
  Recording(const webgl::ContextAttributes& attributes, const webgl::Names& names,
            std::vector<webgl::CallKind> calls);

  // What a burst has done to the latest frame.
  enum class Effect { None, AddsToFrame, BeginsFrame };
  // It takes the burst's words, and may leave some memory in their place for the next to use.
  Effect add(Burst& burst);
  CapturedFrame latestFrame(const PageFacts& page);
  // As it was when `latestFrame` was last called.
  const webgl::Context& context() const { return context_; }

 private:
  struct Waiting {
    Burst burst;
    bool isInFrame = false;
    // For its calls that have no marks.
    std::shared_ptr<const std::vector<Site>> sites{};
  };

  void beginFrame();
  void rememberSites(const Outline& outline);
  void carryOut(const Waiting& waiting, bool isRecorded);
  void carryOutEarlier();
  // Of those that wait, up to the last that painted.
  std::ptrdiff_t burstsInFrame() const;
  void recordWaiting();

  webgl::Context context_;
  std::vector<webgl::CallKind> calls_;
  Outliner outliner_;
  bool hasDrawnOnCanvas_ = false;
  bool frameHasPaint_ = false;
  // The frame is drawn over what earlier ones left, and we no longer have those.
  bool startsOnOldPicture_ = false;

  // The last burst of the frame before, and those of this one, that are still to be carried out.
  std::optional<Waiting> earlier_;
  std::deque<Waiting> waiting_;
  bool isFrameNew_ = false;
  std::size_t wordsWaiting_ = 0;
  std::size_t wordsInFrame_ = 0;
  std::optional<ListBuilder> builder_;
  std::map<std::uint32_t, std::shared_ptr<const std::vector<Site>>> sitesByShape_;
};

}  // namespace glassbox::capture
