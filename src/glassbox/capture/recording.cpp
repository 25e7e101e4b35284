#include "glassbox/capture/recording.h"

#include <algorithm>
#include <utility>

namespace glassbox::capture {
namespace {

// Past this, waiting calls are carried out, so that they take no more room.
constexpr std::size_t mostWordsWaiting = 1'000'000;
constexpr std::size_t mostBurstsWaiting = 1000;
// A page that keeps its picture may add to it for ever. Past this, its earlier frames are let go.
constexpr std::size_t mostWordsKept = 100'000;

}  // namespace

Recording::Recording(const webgl::ContextAttributes& attributes, const webgl::Names& names,
                     std::vector<webgl::CallKind> calls)
    : context_(attributes, names), calls_(afterMark(std::move(calls))), outliner_(calls_) {}

// A frame that nobody watched has the sites of the last one with the same calls.
void Recording::rememberSites(const Outline& outline) {
  constexpr std::size_t mostShapes = 16;
  const auto known = [](const std::vector<Site>& all) {
    return all.size() - std::count(all.begin(), all.end(), 0);
  };
  if (sitesByShape_.size() == mostShapes) sitesByShape_.clear();
  std::shared_ptr<const std::vector<Site>>& kept = sitesByShape_[outline.shape];
  if (!kept || known(outline.sites) >= known(*kept))
    kept = std::make_shared<std::vector<Site>>(outline.sites);
}

Recording::Effect Recording::add(Burst& burst) {
  const Outline& outline = outliner_.outline(burst);
  // What a page draws off screen between its frames, as for picking, is no frame of its own.
  const bool isInFrame = outline.paintsCanvas || (outline.paints && !hasDrawnOnCanvas_);
  const bool addsToPicture = context_.preservesDrawingBuffer && !outline.wipes;
  const bool isTooLong = wordsInFrame_ > mostWordsKept && burst.followsShowing;
  // A burst that wipes the canvas and draws nothing may be the very slip that is looked for.
  const bool replacesFrame = burst.followsShowing || (outline.wipes && outline.drawsOnCanvas);
  const bool beginsFrame =
      isInFrame && (!frameHasPaint_ || (addsToPicture ? isTooLong : replacesFrame));

  std::vector<double> spare;
  if (beginsFrame && frameHasPaint_) {
    // A steady page sets the same things in each frame. So the last frame leaves nothing of the one
    // before it, which need never be carried out.
    if (outline.repeats > 2 && !addsToPicture && earlier_) spare = std::move(earlier_->burst.words);
    if (!spare.empty()) earlier_.reset();
    beginFrame();
    startsOnOldPicture_ = addsToPicture;
  }
  frameHasPaint_ |= isInFrame;
  hasDrawnOnCanvas_ |= outline.drawsOnCanvas;
  if (beginsFrame && outline.drawsOnCanvas) ++context_.framesWithDraws;

  if (!outline.sites.empty()) rememberSites(outline);
  const auto sites = sitesByShape_.find(outline.shape);
  wordsWaiting_ += burst.words.size();
  wordsInFrame_ += burst.words.size();
  waiting_.push_back({{std::exchange(burst.words, std::move(spare)), burst.followsShowing},
                      isInFrame,
                      sites != sitesByShape_.end() ? sites->second : nullptr});
  // One burst alone may be as large as it likes, since the next frame will take its place.
  if (waiting_.size() > 1 &&
      (wordsWaiting_ > mostWordsWaiting || waiting_.size() > mostBurstsWaiting))
    recordWaiting();
  return beginsFrame ? Effect::BeginsFrame : isInFrame ? Effect::AddsToFrame : Effect::None;
}

// Bursts that came after the last frame's stay, since the next may read what they drew.
void Recording::beginFrame() {
  builder_.reset();
  for (auto count = burstsInFrame(); count > 0; --count) {
    carryOutEarlier();
    wordsWaiting_ -= waiting_.front().burst.words.size();
    earlier_ = std::move(waiting_.front());
    waiting_.pop_front();
  }
  wordsInFrame_ = wordsWaiting_;
  isFrameNew_ = true;
}

void Recording::carryOutEarlier() {
  if (earlier_) carryOut(*earlier_, false);
  earlier_.reset();
}

std::ptrdiff_t Recording::burstsInFrame() const {
  return waiting_.rend() - std::find_if(waiting_.rbegin(), waiting_.rend(),
                                        [](const Waiting& each) { return each.isInFrame; });
}

void Recording::carryOut(const Waiting& waiting, bool isRecorded) {
  webgl::Call call;
  std::size_t place = 0;
  const std::span<const Site> sites =
      waiting.sites ? std::span(*waiting.sites) : std::span<const Site>();
  context_.listener = isRecorded && !builder_->isCutOff() ? &*builder_ : nullptr;
  waiting.burst.forEachCall(calls_.size(), [&](std::size_t number, std::span<const double> given) {
    call.arguments = given;
    if (number == 0) {
      call.error = call.whole(1);
      return;
    }
    call.name = calls_[number].names;
    call.site = place < sites.size() ? sites[place] : 0;
    webgl::carryOut(context_, calls_[number], call);
    call.error = webgl::Call::notAsked;
    ++place;
    if (context_.listener != nullptr && builder_->isCutOff()) context_.listener = nullptr;
  });
  context_.listener = nullptr;
}

void Recording::recordWaiting() {
  carryOutEarlier();
  if (std::exchange(isFrameNew_, false)) {
    context_.hasDrawnBefore = context_.hasDrawn;
    ++context_.frame;
  }
  if (!builder_) builder_.emplace(context_);
  auto inFrame = burstsInFrame();
  for (const Waiting& each : waiting_) carryOut(each, inFrame-- > 0);
  waiting_.clear();
  wordsWaiting_ = 0;
}

CapturedFrame Recording::latestFrame(const PageFacts& page) {
  recordWaiting();
  CapturedFrame frame = builder_->finish(page);
  frame.capture.startsOnOldPicture = startsOnOldPicture_;
  return frame;
}

}  // namespace glassbox::capture
