#pragma once

#include "glassbox/webgl/calls.h"

namespace glassbox::capture {

// The calls that a page made in one go. web/capture/call-log.ts writes them.
struct Burst {
  // A call's first word is its number in the list of calls, plus this for each of the arguments
  // that follow. Call 0 is a mark on the next, with its site and its error.
  static constexpr std::size_t perArgument = 256;

  std::vector<double> words{};
  // The browser has shown the canvas since the last burst that painted.
  bool followsShowing = false;

  // `each` is given a call's number, which is below `kinds`, and its arguments.
  template <typename Each>
  void forEachCall(std::size_t kinds, Each each) const {
    for (std::size_t at = 0; at < words.size() && words[at] >= 0 && words[at] < 0x1p53;) {
      const auto first = static_cast<std::uint64_t>(words[at++]);
      const std::uint64_t count = first / perArgument;
      if (first % perArgument >= kinds || count > words.size() - at) return;
      each(static_cast<std::size_t>(first % perArgument), std::span(words).subspan(at, count));
      at += count;
    }
  }
};

// The list of calls, with an empty row for the mark in front.
inline std::vector<webgl::CallKind> afterMark(std::vector<webgl::CallKind> calls) {
  calls.insert(calls.begin(), webgl::CallKind{});
  return calls;
}

// What can be told of a burst without carrying it out.
struct Outline {
  bool paints = false;
  bool paintsCanvas = false;
  bool drawsOnCanvas = false;
  // It begins by clearing all of the canvas.
  bool wipes = false;
  // The same calls in the same order have the same shape.
  std::uint32_t shape = 0;
  // One for each call, as far as its marks go.
  std::vector<webgl::Site> sites{};
  // How many bursts in a row before this one have set just the same things, if to other values.
  int repeats = 0;
};

// Outlines one context's bursts, in order.
class Outliner {
 public:
  // `calls` has an empty row for the mark.
  explicit Outliner(std::span<const webgl::CallKind> calls);

  const Outline& outline(const Burst& burst);

 private:
  enum class Role : std::uint8_t {
    None,
    Draw,
    Clear,
    Resize,
    BindFramebuffer,
    DeleteFramebuffer,
    Enable,
    Disable,
    Copy
  };

  struct Kind {
    Role role;
    // How many of its first arguments say what it sets. The rest are the values.
    std::size_t keys;
  };

  bool isRepeat(const Burst& burst) const;
  void follow(Role role, const webgl::Call& call);

  std::vector<Kind> kinds_;
  Outline last_;
  // The last burst's length, and those of its words that are no values, by their places.
  std::size_t length_ = 0;
  std::vector<std::uint32_t> keyPlaces_;
  std::vector<double> keys_;
  // As they are after the last burst.
  int framebuffer_ = 0;
  bool scissors_ = false;
};

}  // namespace glassbox::capture
