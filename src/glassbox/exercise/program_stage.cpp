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

// That of its first picture.
glm::ivec2 canvasSizeIn(const std::vector<Sample>& samples) {
  for (const Sample& each : samples) {
    if (each.fault.empty() && !each.value) return each.list.canvas.size;
  }
  return glm::ivec2(0);
}

// A smaller canvas would hide mistakes, and a larger one would take too long.
bool canBeJudged(glm::ivec2 size) {
  return std::min(size.x, size.y) >= 100 && std::max(size.x, size.y) <= 2048;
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
      answer_(codeAt(given.answer, {"program"}, files)),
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
  const std::vector<Sample>* solution = samplesOf({solution_});
  const std::vector<Sample>* answer = solution ? samplesOf({answer_}) : nullptr;
  if (!answer) return std::nullopt;

  // If the answer gives its canvas a size of its own, the other versions start with that size.
  RunOrder order{codeAt(scene, {"program"}, files_)};
  const glm::ivec2 size = canvasSizeIn(*answer);
  if (order.text != answer_ && size != canvasSizeIn(*solution) && canBeJudged(size))
    order = {order.text, size.x, size.y};
  const std::vector<Sample>* samples = samplesOf(std::move(order));
  return samples ? std::optional((*samples)[trial]) : std::nullopt;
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
