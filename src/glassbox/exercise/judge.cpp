#include "glassbox/exercise/judge.h"

#include <algorithm>
#include <cmath>

#include "glassbox/base/json_numbers.h"
#include "glassbox/base/json_writer.h"
#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/exercise/shader_mutants.h"
#include "glassbox/exercise/transform_mutants.h"

namespace glassbox::exercise {
namespace {

// In the pipeline's units, of which there are about a thousand million in a second. The search is
// bounded by work and not by time, so that it ends alike on every machine.
constexpr std::int64_t mostSearchWork = 4'000'000'000;
constexpr std::int64_t workOfSample = 300'000;
constexpr std::size_t tellingPixels = 24;

// To six decimals, which is two more than the comparison goes by.
Json withNumbersRounded(const Json& value) {
  // Adding zero turns -0 into 0.
  if (value.isNumber() && std::abs(value.number()) < 1e9)
    return std::round(1e6 * value.number()) / 1e6 + 0.0;
  if (value.isList()) return listOf(value.items(), withNumbersRounded);
  Json::Members members = value.members();
  for (Member& each : members) each.value = withNumbersRounded(each.value);
  return value.isObject() ? Json(std::move(members)) : value;
}

std::string wordsForValue(const Json& value) {
  if (value["threw"].isText()) return "throws " + asCode(value["threw"].text());
  return "gives " + asCode(writeReadableJson(withNumbersRounded(value["is"]), 200).substr(0, 400));
}

}  // namespace

Judge::Judge(const Submission& given, Stage& stage, pipeline::Caches& caches,
             std::vector<Observation>& solution, std::optional<std::string> program,
             std::vector<Mutant> more)
    : given_(given),
      stage_(stage),
      caches_(caches),
      program_(std::move(program)),
      checks_(given.exercise.checks),
      solution_(solution),
      mutants_(std::move(more)) {
  const auto isSamePicture = [](const NamedCheck& each) {
    return each.type == NamedCheck::Type::SamePicture;
  };
  // Named checks stand in for comparing pictures, but the values of calls are always compared.
  if (std::none_of(checks_.begin(), checks_.end(), isSamePicture))
    checks_.push_back({.name = otherMistake, .isForCallsOnly = !checks_.empty()});
}

bool Judge::advance(std::int64_t& work) {
  if (!isDecided_) {
    if (!observeAll(given_.solution, solution_, work) || !observeAll(given_.answer, answer_, work))
      return false;
    if (decide()) return true;
    isDecided_ = true;
    listMutants();
  }
  for (; mutant_ < mutants_.size() && spent_ < mostSearchWork; ++mutant_) {
    const std::int64_t before = work;
    const std::optional<bool> isMatch = matches(mutants_[mutant_], work);
    spent_ += before - work;
    if (!isMatch) return false;
    if (*isMatch && mutants_[mutant_].finding.mistake.empty()) break;
    if (*isMatch) {
      verdict.findings = {mutants_[mutant_].finding};
      return true;
    }
    tried_.clear();
    hasGlanced_ = false;
    caches_.releaseUnused();
  }
  reportUnmatched();
  return true;
}

Attention Judge::attention() const {
  const auto isFrontFaces = [](const NamedCheck& each) {
    return each.type == NamedCheck::Type::FrontFaces;
  };
  return {given_.judgesOverlays(), std::any_of(checks_.begin(), checks_.end(), isFrontFaces)};
}

// `begin` makes the observer, unless one is already at work.
template <typename Begin>
std::optional<Observation> Judge::observe(Begin begin, std::int64_t& work) {
  if (!observer_ && work >= 0) {
    observer_ = begin();
    if (observer_) work -= workOfSample;
  }
  if (!observer_ || !observer_->advance(work)) return std::nullopt;
  return std::move(std::exchange(observer_, nullptr)->seen);
}

bool Judge::observeAll(const Json& scene, std::vector<Observation>& seen, std::int64_t& work) {
  while (std::ssize(seen) < stage_.trials()) {
    std::optional<Observation> next = observe(
        [&]() -> std::unique_ptr<Observer> {
          std::optional<Sample> sample = stage_.sample(scene, static_cast<int>(seen.size()));
          if (!sample) return nullptr;
          // Once a shader has failed to end, each further try at it would take as long.
          if (!seen.empty() && !seen[0].sample.fault.empty())
            sample = Sample{.fault = seen[0].sample.fault};
          return std::make_unique<Observer>(std::move(*sample), caches_, attention());
        },
        work);
    if (!next) return false;
    seen.push_back(std::move(*next));
  }
  return true;
}

// True if there is no mistake to look for.
bool Judge::decide() {
  if (solution_.empty()) {
    verdict.fault = R"(Its "tries" need a "time" or a "call", or there is nothing to compare.)";
    return true;
  }
  // A control may have settings at which there is no scene, but a program has no such excuse.
  for (int trial = 0; trial < (program_ ? stage_.trials() : 1); ++trial) {
    if (verdict.fault.empty() && !solution_[trial].sample.fault.empty())
      verdict.fault = "Its solution does not work. " + solution_[trial].sample.fault;
    const Json threw = solution_[trial].sample.value.value_or(Json())["threw"];
    if (verdict.fault.empty() && threw.text().starts_with("ReferenceError"))
      verdict.fault = "One of its tries does not work on its solution. " + threw.text();
  }
  if (const auto own = failedChecks(checks_, solution_, solution_);
      verdict.fault.empty() && !own.empty())
    verdict.fault = "Its solution fails a check. " + own[0].finding.message;
  if (!verdict.fault.empty()) return true;

  for (int trial = 0; trial < stage_.trials(); ++trial) {
    const Sample& sample = answer_[trial].sample;
    if (sample.fault.empty() || !solution_[trial].sample.fault.empty()) continue;
    verdict.trial = trial;
    verdict.findings = {
        {otherMistake, sample.fault, program_ ? "program" : "", "", sample.faultLine}};
    return true;
  }
  failed_ = failedChecks(checks_, answer_, solution_);
  verdict.passed = failed_.empty();
  if (!verdict.passed) verdict.trial = failed_[0].trial;
  return verdict.passed;
}

void Judge::listMutants() {
  std::vector<Mutant> all;
  for (std::size_t i = 0; i < given_.mistakes.size(); ++i) {
    const Mistake& mistake = given_.exercise.mistakes[i];
    all.push_back({{mistake.name, mistake.message}, given_.mistakes[i]});
  }
  const auto append = [&all](std::vector<Mutant> more) {
    all.insert(all.end(), std::make_move_iterator(more.begin()),
               std::make_move_iterator(more.end()));
  };
  // A slip is a way of missing the solution's picture, so where that is not the aim, there is none.
  const bool missesPicture = std::any_of(
      failed_.begin(), failed_.end(),
      [](const FailedCheck& each) { return each.check->type < NamedCheck::Type::FrontFaces; });
  const Observation& answer = answer_[verdict.trial];
  const Observation& solution = solution_[verdict.trial];
  const bool looksRight =
      !answer.sample.diagnosis.empty() && differences(solution.picture, answer.picture).empty();
  if (missesPicture && !looksRight) {
    append(shaderMutants(answer.sample.list, solution.sample.list, program_));
    append(program_ ? std::move(mutants_) : transformMutants(given_.answer, given_.solution));
  }
  mutants_ = std::move(all);

  if (answer.picture.size != solution.picture.size) return;
  const std::vector<glm::ivec2> wrong = differences(solution.picture, answer.picture);
  for (std::size_t i = 0; i < wrong.size(); i += 1 + wrong.size() / tellingPixels)
    telling_.push_back(wrong[i]);
}

std::optional<Observation> Judge::observeMutant(const Mutant& mutant, int trial, bool glances,
                                                std::int64_t& work) {
  return observe(
      [&]() -> std::unique_ptr<Observer> {
        Attention looks = attention();
        if (glances) looks.pixels = telling_;
        const Observation& base = (mutant.mends ? answer_ : solution_)[trial];
        std::optional<Sample> sample =
            mutant.swap ? base.sample : stage_.sample(mutant.scene, trial);
        if (!sample) return nullptr;
        if (mutant.swap) {
          // What the debugger found was of the shader as it was.
          sample->diagnosis.clear();
          // For compiling it.
          work -= 300 * std::ssize(mutant.swap->to);
          if (!swapShader(sample->list, *mutant.swap)) looks.targets = base.targets;
        }
        return std::make_unique<Observer>(std::move(*sample), caches_, std::move(looks));
      },
      work);
}

std::optional<bool> Judge::matches(const Mutant& mutant, std::int64_t& work) {
  const std::vector<Observation>& aim = mutant.mends ? solution_ : answer_;
  if (!hasGlanced_ && !telling_.empty()) {
    const std::optional<Observation> glance = observeMutant(mutant, verdict.trial, true, work);
    if (!glance) return std::nullopt;
    hasGlanced_ = true;
    const Picture& wanted = aim[verdict.trial].picture;
    const Picture& unwanted = (mutant.mends ? answer_ : solution_)[verdict.trial].picture;
    if (glance->picture.size != wanted.size) return false;
    const auto isNear = [&](glm::ivec2 pixel) {
      return 2 * distance(glance->picture.at(pixel), wanted.at(pixel)) <=
             distance(wanted.at(pixel), unwanted.at(pixel));
    };
    if (2 * std::count_if(telling_.begin(), telling_.end(), isNear) < std::ssize(telling_))
      return false;
  }
  while (std::ssize(tried_) < stage_.trials()) {
    const int trial = static_cast<int>(tried_.size());
    std::optional<Observation> seen = observeMutant(mutant, trial, false, work);
    if (!seen) return std::nullopt;
    const bool counts = solution_[trial].sample.fault.empty();
    if (counts && !(mutant.mends ? agrees : behavesAlike)(*seen, aim[trial])) return false;
    tried_.push_back(std::move(*seen));
  }
  return mutant.mends ? failedChecks(checks_, tried_, solution_).empty() : failsSameChecks();
}

// Two versions may draw the same picture, and one of them with more calls.
bool Judge::failsSameChecks() const {
  const std::vector<FailedCheck> failed = failedChecks(checks_, tried_, solution_);
  return std::equal(failed.begin(), failed.end(), failed_.begin(), failed_.end(),
                    [](const FailedCheck& a, const FailedCheck& b) { return a.check == b.check; });
}

void Judge::reportUnmatched() {
  for (const auto& [check, trial, finding] : failed_) {
    Finding& told = verdict.findings.emplace_back(finding);
    if (check->type != NamedCheck::Type::SamePicture) continue;
    const Sample& sample = answer_[trial].sample;
    const std::string when = stage_.circumstances(trial);
    if (sample.value) {
      told.message = when + " " + wordsForValue(*sample.value) + ", where the solution's " +
                     wordsForValue(*solution_[trial].sample.value) + ".";
    } else if (const glm::ivec2 size = answer_[trial].picture.size;
               size != solution_[trial].picture.size) {
      told.message = "Your canvas is " + sizeInWords(size) +
                     " pixels, which is too small to be compared with the target.";
    } else if (!sample.diagnosis.empty()) {
      told = {told.mistake, sample.diagnosis, "program", "", sample.diagnosisLine};
    } else if (sample.list.draws.empty() && !solution_[trial].sample.list.draws.empty()) {
      told.message = concatenated({"Yours makes no draw call", when.empty() ? "" : " ", when, "."});
    } else if (sample.stretchedFrom) {
      told.message =
          concatenated({"Your canvas is ", sizeInWords(*sample.stretchedFrom),
                        " pixels, and the target's is ", sizeInWords(solution_[trial].picture.size),
                        ". Stretched to fit, your picture differs from the target",
                        when.empty() ? "" : " ", when, "."});
    } else if (trial > 0) {
      told.message = "Yours starts out right, but differs from the target " + when + ".";
    } else {
      told.message =
          "Your picture differs from the target, and not by any slip that Glassbox knows.";
    }
    if (!check->message.empty()) told.message.append(" ").append(check->message);
  }
}

}  // namespace glassbox::exercise
