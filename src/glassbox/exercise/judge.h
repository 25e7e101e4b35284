#pragma once

#include "glassbox/exercise/mutant.h"
#include "glassbox/exercise/named_checks.h"
#include "glassbox/exercise/submission.h"

namespace glassbox::exercise {

struct Verdict {
  bool passed = false;
  std::vector<Finding> findings{};
  // One that shows what is wrong.
  int trial = 0;
  // The exercise itself is at fault, so there is no verdict.
  std::string fault{};
};

// Judges an answer by what it does. It goes through the same trials as the solution. If it fails,
// each mutant goes through them too, until one behaves as the answer does.
class Judge {
 public:
  // `program` is the answer's text, if it is one, and `more` has the slips that the page has made
  // in the solution's. `solution` has whatever has been seen of that so far, and gets the rest.
  Judge(const Submission& given, Stage& stage, pipeline::Caches& caches,
        std::vector<Observation>& solution, std::optional<std::string> program = {},
        std::vector<Mutant> more = {});

  // True once `verdict` is complete. False when `work` has run out, or the stage is waiting.
  bool advance(std::int64_t& work);

  Verdict verdict;

 private:
  bool observeAll(const Json& scene, std::vector<Observation>& seen, std::int64_t& work);
  template <typename Begin>
  std::optional<Observation> observe(Begin begin, std::int64_t& work);
  Attention attention() const;
  bool decide();
  void listMutants();
  // Nothing if it is not finished.
  std::optional<bool> matches(const Mutant& mutant, std::int64_t& work);
  std::optional<Observation> observeMutant(const Mutant& mutant, int trial, bool glances,
                                           std::int64_t& work);
  bool failsSameChecks() const;
  void reportUnmatched();

  const Submission& given_;
  Stage& stage_;
  pipeline::Caches& caches_;
  std::optional<std::string> program_;
  std::vector<NamedCheck> checks_;

  std::unique_ptr<Observer> observer_;
  std::vector<Observation>& solution_;
  std::vector<Observation> answer_;
  std::vector<FailedCheck> failed_;
  bool isDecided_ = false;

  std::vector<Mutant> mutants_;
  std::size_t mutant_ = 0;
  // A few pixels at which the answer is wrong. A glance at these rules out most mutants.
  std::vector<glm::ivec2> telling_;
  bool hasGlanced_ = false;
  std::vector<Observation> tried_;
  std::int64_t spent_ = 0;
};

}  // namespace glassbox::exercise
