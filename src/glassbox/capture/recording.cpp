#include "glassbox/capture/recording.h"

#include <algorithm>

#include "glassbox/webgl/enums.h"

namespace glassbox::capture {
namespace {

namespace gl = webgl::gl;

// Past this, waiting calls are carried out, so that they take no more room.
constexpr std::size_t mostWordsWaiting = 1'000'000;
// A page that keeps its picture may add to it for ever. Past this, its earlier frames are let go.
constexpr std::size_t mostWordsKept = 100'000;

// `each` is given a call's number and its arguments.
template <typename Each>
void forEachCall(std::span<const double> words, std::size_t kinds, Each each) {
  for (std::size_t at = 0; at + 2 <= words.size();) {
    const auto number = static_cast<std::size_t>(static_cast<int>(words[at]));
    const auto count = static_cast<std::size_t>(static_cast<int>(words[at + 1]));
    if (number >= kinds || count > words.size() - at - 2) return;
    each(number, words.subspan(at + 2, count));
    at += 2 + count;
  }
}

}  // namespace

Recording::Recording(const webgl::ContextAttributes& attributes, const webgl::Names& names,
                     std::vector<webgl::CallKind> calls)
    : context_(attributes, names), calls_(std::move(calls)) {
  calls_.insert(calls_.begin(), webgl::CallKind{});
  for (const webgl::CallKind& each : calls_) {
    const std::string_view name = each.names;
    const bool draws = (name.starts_with("draw") && !name.starts_with("drawBuffers")) ||
                       name.starts_with("multiDraw") || name == "blitFramebuffer";
    roles_.push_back(draws                                                ? Role::Draw
                     : name == "clear" || name.starts_with("clearBuffer") ? Role::Clear
                     : name == "resize"                                   ? Role::Resize
                     : name == "bindFramebuffer"                          ? Role::BindFramebuffer
                     : name == "deleteFramebuffer"                        ? Role::DeleteFramebuffer
                     : name == "enable"                                   ? Role::Enable
                     : name == "disable"                                  ? Role::Disable
                                                                          : Role::None);
  }
}

Recording::Outline Recording::outlineOf(const Burst& burst) {
  Outline outline;
  std::size_t calls = 0;
  forEachCall(burst.words, calls_.size(), [&](std::size_t number, std::span<const double> given) {
    const webgl::Call call{{}, given};
    if (number == 0) {
      outline.sites.resize(calls);
      return outline.sites.push_back(call.whole(0));
    }
    ++calls;
    outline.shape = 31 * outline.shape + static_cast<std::uint32_t>(number);
    const Role role = roles_[number];
    if (role == Role::None) return;
    if (role == Role::BindFramebuffer && call.whole(0) != gl::readFramebuffer) framebuffer_ = call.whole(1);
    if (role == Role::DeleteFramebuffer && call.whole(0) == framebuffer_) framebuffer_ = 0;
    if (role >= Role::Enable && call.whole(0) == gl::scissorTest) scissors_ = role == Role::Enable;
    if (role > Role::Resize) return;

    outline.paints = true;
    if (framebuffer_ != 0 && role != Role::Resize) return;
    const bool clearsColor = given.size() == 1 && (call.whole(0) & gl::colorBufferBit) != 0;
    outline.wipes |= !outline.drawsOnCanvas &&
                     (role == Role::Resize || (role == Role::Clear && clearsColor && !scissors_));
    outline.paintsCanvas = true;
    outline.drawsOnCanvas |= role == Role::Draw;
  });
  return outline;
}

Recording::Effect Recording::add(Burst burst) {
  const int frameBefore = frameHasPaint_ ? context_.frame : -1;
  Outline outline = outlineOf(burst);
  // What a page draws off screen between its frames, as for picking, is no frame of its own.
  const bool isInFrame = outline.paintsCanvas || (outline.paints && !hasDrawnOnCanvas_);
  if (isInFrame && frameHasPaint_) {
    const bool addsToPicture = context_.preservesDrawingBuffer && !outline.wipes;
    const bool isTooLong = wordsInFrame_ > mostWordsKept && burst.followsShowing;
    // A burst that wipes the canvas and draws nothing may be the very slip that is looked for.
    const bool replacesFrame = burst.followsShowing || (outline.wipes && outline.drawsOnCanvas);
    if (addsToPicture ? isTooLong : replacesFrame) {
      beginFrame();
      startsOnOldPicture_ = addsToPicture;
    }
  }
  frameHasPaint_ |= isInFrame;
  hasDrawnOnCanvas_ |= outline.drawsOnCanvas;

  // A frame that nobody watched has the sites of the last one with the same calls.
  constexpr std::size_t mostShapes = 16;
  const auto known = [](const std::vector<Site>& all) { return all.size() - std::count(all.begin(), all.end(), 0); };
  if (!outline.sites.empty()) {
    if (sitesByShape_.size() == mostShapes) sitesByShape_.clear();
    std::shared_ptr<const std::vector<Site>>& kept = sitesByShape_[outline.shape];
    if (!kept || known(outline.sites) >= known(*kept))
      kept = std::make_shared<std::vector<Site>>(std::move(outline.sites));
  }
  const auto sites = sitesByShape_.find(outline.shape);
  wordsWaiting_ += burst.words.size();
  wordsInFrame_ += burst.words.size();
  waiting_.push_back(
      {std::move(burst), isInFrame, sites != sitesByShape_.end() ? sites->second : nullptr});
  // One burst alone may be as large as it likes, since the next frame will take its place.
  if (waiting_.size() > 1 && (wordsWaiting_ > mostWordsWaiting || waiting_.size() > 1000))
    recordWaiting();
  if (!isInFrame) return Effect::None;
  return context_.frame == frameBefore ? Effect::AddsToFrame : Effect::BeginsFrame;
}

// Bursts that came after the last frame's stay, since the next may read what they drew.
void Recording::beginFrame() {
  builder_.reset();
  const auto last = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                 [](const Waiting& each) { return each.isInFrame; });
  for (auto count = waiting_.rend() - last; count > 0; --count) {
    carryOut(waiting_.front(), false);
    wordsWaiting_ -= waiting_.front().burst.words.size();
    waiting_.pop_front();
  }
  wordsInFrame_ = wordsWaiting_;
  context_.hasDrawnBefore = context_.hasDrawn;
  ++context_.frame;
}

void Recording::carryOut(const Waiting& waiting, bool isRecorded) {
  webgl::Call call;
  std::size_t place = 0;
  const std::span<const Site> sites = waiting.sites ? std::span(*waiting.sites) : std::span<const Site>();
  context_.listener = isRecorded && !builder_->isCutOff() ? &*builder_ : nullptr;
  forEachCall(waiting.burst.words, calls_.size(), [&](std::size_t number, std::span<const double> given) {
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
  if (!builder_) builder_.emplace(context_);
  const auto last = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                 [](const Waiting& each) { return each.isInFrame; });
  auto inFrame = waiting_.rend() - last;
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
