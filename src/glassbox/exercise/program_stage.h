#pragma once

#include <tuple>

#include "glassbox/capture/following.h"
#include "glassbox/capture/recording.h"
#include "glassbox/exercise/stage.h"
#include "glassbox/exercise/submission.h"
#include "glassbox/format/files.h"
#include "glassbox/pipeline/bound_draw.h"

namespace glassbox::exercise {

// What the page saw when it ran a program in its sandbox, and did the exercise's tries to it.
struct TestRun {
  // What the program did at its start, or at one try.
  struct Turn {
    std::vector<capture::Burst> bursts;
    // An exception that nothing caught, or why the try could not be made.
    std::string fault{};
    int faultLine = 0;
    Json value{};
  };

  // Nothing if it never asked for a context.
  std::optional<capture::Following> context;
  webgl::Names names;
  // The start, and then one for each try.
  std::vector<Turn> turns;
};

// A program, and the size of the page that it is to run in.
struct RunOrder {
  std::string text;
  glm::ivec2 page;

  bool operator<(const RunOrder& other) const {
    return std::tie(text, page.x, page.y) < std::tie(other.text, other.page.x, other.page.y);
  }
};

// The exercise's own, or else a few frames.
Json::List triesOf(const Exercise& exercise);

// Each try that runs a frame or makes a call is a trial. The calls that the program has made by
// then are carried out again here, so that the picture is the software pipeline's.
class ProgramStage final : public Stage {
 public:
  ProgramStage(FileSource& files, const Submission& given, pipeline::Caches& caches);

  int trials() const override { return static_cast<int>(trials_.size()); }
  std::string circumstances(int trial) const override;
  std::optional<Sample> sample(const Json& scene, int trial) override;
  // The same in a page of another size than the trials', such as the view's own.
  std::optional<Sample> sampleIn(const Json& scene, int trial, glm::ivec2 page);

  // The try that a trial is.
  const Json& tried(int trial) const { return tries_[trials_[trial]]; }
  // Whether a key, a click or a button comes before it.
  bool followsInput(int trial) const;
  // The program that the last `sample` was waiting for. The page answers with `add`.
  const std::optional<RunOrder>& wanted() const { return wanted_; }
  void add(const TestRun& testRun);
  // Takes over what an earlier stage knows, so that no program is run twice.
  void learnFrom(ProgramStage& earlier);

 private:
  // One for each trial; or null, if the page has yet to run it.
  const std::vector<Sample>* samplesOf(RunOrder order);

  FileSource& files_;
  pipeline::Caches& caches_;
  std::string solution_;
  Json::List tries_;
  glm::vec3 backdrop_;
  // Places in `tries_`.
  std::vector<int> trials_;
  std::optional<RunOrder> wanted_;
  std::map<RunOrder, std::vector<Sample>> samples_;
};

}  // namespace glassbox::exercise
