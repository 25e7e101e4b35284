#pragma once

#include "glassbox/diagnose/experiment.h"

namespace glassbox::diagnose {

// Puts suspects to the proof. It remembers each experiment, so a question that has run out of work
// is simply asked again.
class HarmTest {
 public:
  HarmTest(inspect::Frame& frame, std::span<const capture::Suspect> suspects)
      : frame_(frame), suspects_(suspects) {}

  enum class Verdict { Pending, Harmful, Harmless };
  Verdict verdictOn(const capture::Suspect& suspect, int draw, std::int64_t& work);

 private:
  using Mends = std::vector<capture::Mend>;

  // Null while it is pending.
  const Footprint* footprint(int draw, const Mends& mends, std::int64_t& work);
  const pipeline::RenderTargets* targetsFor(int draw, std::int64_t& work);
  Mends otherUniforms(const capture::Suspect& suspect, int draw) const;

  struct Tried {
    int draw;
    Mends mends;
    Footprint footprint;
  };

  inspect::Frame& frame_;
  std::span<const capture::Suspect> suspects_;
  std::deque<Tried> tried_;
  std::optional<Experiment> running_;

  // The passes before one, for a draw that reads what they drew.
  int earlierThan_ = -1;
  DrawList earlierList_;
  std::optional<pipeline::Pipeline> earlier_;
};

}  // namespace glassbox::diagnose
