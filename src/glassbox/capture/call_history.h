#pragma once

#include <functional>

#include "glassbox/capture/burst.h"

namespace glassbox::capture {

// The number that a site's name ends in, as in "line 12"; or 0.
int lineOf(const webgl::Names& names, webgl::Site site);

// A program's calls from its very start, so that GL's state after any of them can be worked out.
class CallHistory {
 public:
  CallHistory(const webgl::ContextAttributes& attributes, const webgl::Names& names,
              std::vector<webgl::CallKind> calls);

  void add(const Burst& burst);
  // Later calls have been left out, for want of room.
  bool isCutOff() const { return isCutOff_; }

  using Visit = std::function<void(const webgl::CallKind&, const webgl::Call&)>;
  void forEachCall(const Visit& visit) const;
  // The line of each call, in order.
  std::vector<int> lines() const;
  webgl::Context freshContext() const { return {attributes_, names_}; }

 private:
  webgl::ContextAttributes attributes_;
  const webgl::Names& names_;
  std::vector<webgl::CallKind> calls_;
  Outliner outliner_;
  std::vector<Burst> bursts_;
  std::size_t words_ = 0;
  bool isCutOff_ = false;
};

// The place among `lines` of the call that a cursor on `line` stands for: the last that the line
// made when it first ran. A line with no call stands for the nearest above that has one. It is -1
// if there is none.
int callAtLine(std::span<const int> lines, int line);

}  // namespace glassbox::capture
