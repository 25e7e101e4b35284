#pragma once

#include "glassbox/capture/capture.h"
#include "glassbox/diagnose/finding.h"
#include "glassbox/diagnose/harm.h"
#include "glassbox/inspect/invisible.h"

// "Why is my page black?" One slip has many consequences, and only the slip is to be reported. So
// the calls are judged first, in the order that GL meets them, and a draw that one of them has
// spoilt is not looked at again.
namespace glassbox::diagnose {

class Diagnosis {
 public:
  // Without notes, a heavy frame that plainly shows something is not drawn again at all.
  Diagnosis(inspect::Frame& frame, const capture::Capture& capture, bool withNotes);

  bool advance(std::int64_t& work);

  // The errors, with the root cause first, and then the notes.
  std::vector<Finding> findings;

 private:
  bool judgeSuspects(std::int64_t& work);
  void report(const capture::Suspect& suspect, int draw, bool isError);
  bool hasError() const;
  bool searchTargets(std::int64_t& work);
  bool searchCanvas(std::int64_t& work);
  void reportLost(inspect::Frame& frame, const inspect::InvisibleSearch& search, bool isBlank);
  void noteUnknowns();
  void putInOrder();

  inspect::Frame& frame_;
  const capture::Capture& capture_;
  bool withNotes_;

  HarmTest harm_;
  std::vector<const capture::Suspect*> suspects_;
  std::size_t judged_ = 0;
  int experiments_ = 0;
  // For each draw: whether an error has been found in it.
  std::vector<bool> isSpoilt_;

  // The last pass of each render target that is still to be searched.
  std::vector<int> targets_;
  std::optional<inspect::Frame> targetFrame_;
  std::optional<inspect::InvisibleSearch> search_;
};

}  // namespace glassbox::diagnose
