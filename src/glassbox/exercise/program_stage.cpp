#include "glassbox/exercise/program_stage.h"

#include "glassbox/base/text.h"
#include "glassbox/capture/call_history.h"
#include "glassbox/diagnose/diagnosis.h"
#include "glassbox/exercise/finding.h"
#include "glassbox/exercise/vector_names.h"
#include "glassbox/format/read_exercise.h"

namespace glassbox::exercise {
namespace {

void diagnoseInto(Sample& sample, const capture::Capture& capture, pipeline::Caches& caches) {
  inspect::Frame frame(sample.list, caches);
  diagnose::Diagnosis diagnosis(frame, capture, false);
  std::int64_t work = 100'000'000;
  if (!diagnosis.advance(work) || diagnosis.findings.empty()) return;
  const diagnose::Finding& root = diagnosis.findings[0];
  if (!root.isError) return;
  sample.diagnosis = root.message;
  sample.diagnosisLine = capture::lineOf(*capture.names, root.site);
}

std::string wordsFor(const Json& tried) {
  if (tried["key"].isText()) return "the key " + asCode(tried["key"].text());
  if (tried["press"].isText()) return "the button " + asCode(tried["press"].text());
  return tried["click"].isList() ? "a click" : "";
}

// The page stretches a canvas of any size to fit, so what a person sees is the same draws in
// viewports that are stretched likewise.
void stretchCanvas(DrawList& list, glm::ivec2 size) {
  const glm::dvec2 scale = glm::dvec2(size) / glm::dvec2(list.canvas.size);
  const auto stretched = [scale](Region region) -> Region {
    const glm::dvec2 corner(region.corner);
    const auto pixelAt = [scale](glm::dvec2 point) {
      return glm::ivec2(glm::clamp(glm::round(point * scale), -1e9, 1e9));
    };
    return {pixelAt(corner), pixelAt(corner + glm::dvec2(region.size)) - pixelAt(corner)};
  };
  list.canvas.size = size;
  for (Pass& pass : list.passes) {
    if (!pass.target.isCanvas()) continue;
    pass.viewport = stretched(pass.viewport);
    if (pass.scissor) pass.scissor = stretched(*pass.scissor);
  }
}

}  // namespace

Json::List triesOf(const Exercise& exercise) {
  if (!exercise.tries.empty()) return exercise.tries;
  Json::List tries;
  for (const double seconds : {0.0, 0.7, 1.6, 2.3})
    tries.push_back(JsonObject().add("time", seconds));
  return tries;
}

ProgramStage::ProgramStage(FileSource& files, const Submission& given, pipeline::Caches& caches)
    : files_(files),
      caches_(caches),
      solution_(codeAt(given.solution, {"program"}, files)),
      tries_(triesOf(given.exercise)) {
  Report ignored("", "");
  backdrop_ = Field(given.solution["background"], "", ignored).color({0, 0, 0, 1});
  for (int i = 0; i < std::ssize(tries_); ++i) {
    if (tries_[i]["time"].isNumber() || !tries_[i]["call"].isNull()) trials_.push_back(i);
  }
}

std::string ProgramStage::circumstances(int trial) const {
  const Json& last = tried(trial);
  if (last["says"].isText()) return last["says"].text();
  Report ignored("", "");
  if (!last["time"].isNumber()) return asCode(shortened(Field(last["call"], "", ignored).lines()));
  std::string words = trial > 0 ? "at " + fixed(last["time"].number(), 1) + " seconds" : "";
  for (int i = trials_[trial]; i-- > 0;) {
    if (const std::string done = wordsFor(tries_[i]); !done.empty())
      return concatenated({words, words.empty() ? "" : ", ", "after ", done});
  }
  return words;
}

std::optional<Sample> ProgramStage::sample(const Json& scene, int trial) {
  // It must not depend on the view, or the verdict would.
  return sampleIn(scene, trial, {200, 150});
}

std::optional<Sample> ProgramStage::sampleIn(const Json& scene, int trial, glm::ivec2 page) {
  const std::vector<Sample>* solution = samplesOf({solution_, page});
  const std::vector<Sample>* samples =
      solution ? samplesOf({codeAt(scene, {"program"}, files_), page}) : nullptr;
  if (samples == nullptr) return std::nullopt;
  Sample found = (*samples)[trial];
  const glm::ivec2 size = found.list.canvas.size;
  const glm::ivec2 wanted = (*solution)[trial].list.canvas.size;
  // On a smaller canvas, the same draws would not be the same picture.
  constexpr int fewestPixels = 100;
  if (size != wanted && wanted.x > 0 && std::min(size.x, size.y) >= fewestPixels) {
    stretchCanvas(found.list, wanted);
    found.stretchedFrom = size;
  }
  return found;
}

bool ProgramStage::followsInput(int trial) const {
  return std::any_of(tries_.begin(), tries_.begin() + trials_[trial],
                     [](const Json& each) { return !wordsFor(each).empty(); });
}

const std::vector<Sample>* ProgramStage::samplesOf(RunOrder order) {
  const auto known = samples_.find(order);
  if (known != samples_.end()) return &known->second;
  wanted_ = std::move(order);
  return nullptr;
}

void ProgramStage::add(const TestRun& testRun) {
  if (!wanted_) return;
  std::vector<Sample>& samples = samples_[*std::exchange(wanted_, std::nullopt)];
  std::optional<capture::Recording> recording;
  if (testRun.context)
    recording.emplace(testRun.context->attributes, testRun.names, testRun.context->calls);
  // A fault lasts: whatever follows it is not what the program's author meant.
  Sample spoilt;
  for (int i = 0; i <= std::ssize(tries_); ++i) {
    TestRun::Turn turn = i < std::ssize(testRun.turns) ? testRun.turns[i] : TestRun::Turn();
    for (capture::Burst& burst : turn.bursts) {
      if (recording) recording->add(burst);
    }
    if (spoilt.fault.empty()) spoilt = {.fault = turn.fault, .faultLine = turn.faultLine};
    if (std::count(trials_.begin(), trials_.end(), i - 1) == 0) continue;

    Sample& sample = samples.emplace_back(spoilt);
    if (!tries_[i - 1]["call"].isNull()) {
      sample.value = turn.value;
    } else if (recording) {
      capture::CapturedFrame frame = recording->latestFrame({.backdrop = backdrop_});
      sample.list = std::move(frame.list);
      diagnoseInto(sample, frame.capture, caches_);
    } else if (sample.fault.empty()) {
      sample.fault = "The program makes no WebGL call.";
    }
  }
}

void ProgramStage::learnFrom(ProgramStage& earlier) {
  // Without a limit, every version that the student has typed would pile up.
  constexpr std::size_t mostKept = 150;
  if (earlier.tries_ == tries_ && earlier.backdrop_ == backdrop_ &&
      earlier.samples_.size() < mostKept)
    samples_ = std::move(earlier.samples_);
  // A program may have been stopped through no fault of its own, so one that failed runs again.
  std::erase_if(samples_, [](const auto& each) {
    return !each.second.empty() && !each.second.back().fault.empty() &&
           each.second.back().faultLine == 0;
  });
}

}  // namespace glassbox::exercise
