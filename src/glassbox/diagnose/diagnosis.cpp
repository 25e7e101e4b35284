#include "glassbox/diagnose/diagnosis.h"

#include <algorithm>

#include "glassbox/capture/list_builder.h"
#include "glassbox/diagnose/lost_draws.h"
#include "glassbox/inspect/render_targets.h"

namespace glassbox::diagnose {
namespace {

using capture::Proof;
using capture::Slip;
using capture::Suspect;

// A suspect is tried in a few of its draws, as some may be out of sight.
constexpr int drawsTried = 3;
constexpr int mostExperiments = 40;
constexpr int mostLostDraws = 200;
constexpr std::size_t mostTargets = 4;

// Without a program, or with nothing drawn, the rest does not matter. A call that GL refused and
// that no draw is known to have missed comes last.
int rankOf(const Suspect& suspect) {
  if (suspect.cause == Slip::TextureBlocked) return -1;
  if (!suspect.draws.empty() && suspect.cause != Slip::ClearedAfter) return suspect.draws[0];
  return capture::mostDraws + (suspect.cause == Slip::GlError ? 1 : 0);
}

bool isQuickToDraw(const DrawList& list) {
  std::int64_t vertices = 0;
  for (const Draw& each : list.draws)
    vertices += 500 + std::int64_t{each.range.count} * each.instances;
  return vertices < 100'000 && std::all_of(list.passes.begin(), list.passes.end(),
                                           [](const Pass& each) { return each.target.isCanvas(); });
}

bool isAllLost(const inspect::Frame& frame, const inspect::InvisibleSearch& search) {
  const auto drawn = std::count_if(frame.objects().begin(), frame.objects().end(),
                                   [&frame](const inspect::DrawnObject& each) {
                                     return !frame.list.draws[each.draws.first].isRefused;
                                   });
  return drawn > 0 && std::ssize(search.found) + search.more == drawn;
}

}  // namespace

Diagnosis::Diagnosis(inspect::Frame& frame, const capture::Capture& capture, bool withNotes)
    : frame_(frame),
      capture_(capture),
      withNotes_(withNotes),
      harm_(frame, capture.suspects),
      isSpoilt_(frame.list.draws.size()) {
  for (const Suspect& each : capture.suspects) suspects_.push_back(&each);
  std::stable_sort(suspects_.begin(), suspects_.end(),
                   [](const Suspect* a, const Suspect* b) { return rankOf(*a) < rankOf(*b); });

  // A picture of one colour may be a faithful copy of a render target that has gone wrong.
  std::set<int> listed;
  for (int draw = std::ssize(frame.list.draws) - 1; draw >= 0 && capture.page.isFlat == true;
       --draw) {
    for (const TextureUnit& unit : frame.list.draws[draw].textures.of(frame.list.textures)) {
      if (targets_.size() == mostTargets || unit.texture.format == TexelFormat::Depth32F ||
          !listed.insert(unit.texture.id).second)
        continue;
      if (const auto pass =
              inspect::passThatDrew(frame.list, frame.passNumberOf(draw), unit.texture, 0))
        targets_.push_back(*pass);
    }
  }
}

bool Diagnosis::hasError() const {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding& each) { return each.isError; });
}

void Diagnosis::report(const Suspect& suspect, int draw, bool isError) {
  if (isError) {
    for (const int each : suspect.draws) isSpoilt_[each] = true;
  }
  // The same line, seen from another draw or by another check.
  const bool isKnown = std::any_of(findings.begin(), findings.end(), [&](const Finding& each) {
    return each.isError && each.site == suspect.site && each.site != 0;
  });
  if (isKnown) return;
  findings.push_back({suspect.cause, suspect.message, isError, suspect.site, draw,
                      static_cast<int>(suspect.draws.size())});
}

bool Diagnosis::judgeSuspects(std::int64_t& work) {
  for (; judged_ < suspects_.size(); ++judged_) {
    const Suspect& suspect = *suspects_[judged_];
    std::vector<int> draws;
    std::copy_if(suspect.draws.begin(), suspect.draws.end(), std::back_inserter(draws),
                 [this](int each) { return !isSpoilt_[each]; });
    if (draws.empty() && !suspect.draws.empty()) continue;
    int shown = draws.empty() ? Finding::noDraw : draws[0];
    bool isError = suspect.proof == Proof::None && (!draws.empty() || !hasError());

    const bool needsProof = suspect.proof != Proof::None && suspect.proof != Proof::Never;
    const int tries = needsProof && experiments_ < mostExperiments
                          ? std::min(drawsTried, static_cast<int>(draws.size()))
                          : 0;
    for (int i = 0; i < tries && !isError; ++i) {
      const int draw = draws[i * draws.size() / tries];
      const HarmTest::Verdict verdict = harm_.verdictOn(suspect, draw, work);
      if (verdict == HarmTest::Verdict::Pending) return false;
      isError = verdict == HarmTest::Verdict::Harmful;
      if (isError) shown = draw;
    }
    experiments_ += tries > 0 ? 1 : 0;
    // A texture that is black, and that nothing needs, is not worth a word.
    const bool isIdle = tries > 0 && !isError && suspect.mend.kind == capture::Mend::Kind::Texture;
    if (!isIdle) report(suspect, shown, isError);
  }
  return true;
}

void Diagnosis::reportLost(inspect::Frame& frame, const inspect::InvisibleSearch& search,
                           bool isBlank) {
  if (isBlank && hasError()) return;
  const auto first = std::ssize(findings);
  for (const inspect::Invisible& lost : search.found) {
    if (isSpoilt_[lost.draw]) continue;
    Finding found = findingFor(frame, capture_, lost);
    // Whatever else shows, nobody means a whole draw to be NaN.
    found.isError = !isBlank && lost.cause == inspect::Cause::NotFinite && !hasError() &&
                    capture_.page.isShown && !capture_.page.isLoading;
    const Draw& draw = frame.list.draws[found.draw];
    // It is there to write depth or stencil.
    if (!isBlank && !glm::any(draw.state.colorMask)) continue;
    const auto alike =
        std::find_if(findings.begin() + first, findings.end(), [&](const Finding& each) {
          return each.hasSameCause(found) && (isBlank || each.site == found.site);
        });
    if (alike != findings.end()) ++alike->draws;
    if (alike == findings.end()) findings.push_back(found);
  }
  if (!isBlank || std::ssize(findings) == first) return;

  // A slip in the state takes every draw with it. Failing that, the commonest cause is blamed.
  const auto weight = [](const Finding& each) {
    const auto* lost = std::get_if<inspect::Invisible>(&each.cause);
    return std::tuple(lost == nullptr, lost == nullptr || lost->cause != inspect::Cause::Hidden,
                      each.draws);
  };
  Finding& root =
      *std::max_element(findings.begin() + first, findings.end(),
                        [&](const Finding& a, const Finding& b) { return weight(a) < weight(b); });
  const auto* lost = std::get_if<inspect::Invisible>(&root.cause);
  const capture::PageFacts& page = capture_.page;
  const bool awaitsPicture =
      std::any_of(suspects_.begin(), suspects_.end(), [&root](const Suspect* each) {
        return each->awaitsPicture &&
               std::count(each->draws.begin(), each->draws.end(), root.draw) > 0;
      });
  // What was in sight a moment ago may only be passing out of it, and a page to draw on starts
  // empty.
  const bool mayBeMeant =
      lost != nullptr && lost->cause != inspect::Cause::NotFinite &&
      (page.hasShownPicture || page.isLoading || (awaitsPicture && lost->pixels > 0) ||
       (page.listensOnCanvas && lost->pixels + lost->primitives == 0));
  root.isError = page.isShown && !mayBeMeant && !capture_.isCutOff && !capture_.startsOnOldPicture;
}

bool Diagnosis::searchTargets(std::int64_t& work) {
  for (; !targets_.empty() && !hasError(); targets_.pop_back()) {
    if (!search_) {
      targetFrame_.emplace(inspect::withTargetAsCanvas(frame_.list, targets_.back()),
                           frame_.caches);
      search_.emplace(*targetFrame_, std::vector<std::string>(), mostLostDraws);
    }
    if (!search_->advance(work)) return false;
    if (isAllLost(*targetFrame_, *search_)) reportLost(*targetFrame_, *search_, true);
    search_.reset();
  }
  return true;
}

bool Diagnosis::searchCanvas(std::int64_t& work) {
  const std::optional<bool> isFlat = capture_.page.isFlat;
  if (!withNotes_ && (hasError() || (isFlat == false && !isQuickToDraw(frame_.list)))) return true;
  if (!search_) search_.emplace(frame_, std::vector<std::string>(), mostLostDraws);
  if (!search_->advance(work)) return false;
  // One draw of one colour may be covering all the rest.
  const bool isCovered = isFlat == true && !search_->found.empty() && search_->unknown == 0;
  reportLost(frame_, *search_, (isAllLost(frame_, *search_) && isFlat != false) || isCovered);
  if (search_->unknown > 0 &&
      std::none_of(frame_.list.draws.begin(), frame_.list.draws.end(),
                   [](const Draw& each) { return each.unknown != nullptr; })) {
    findings.push_back({Slip::Unknown, "Glassbox could not run the shaders of " +
                                           capture::counted(search_->unknown, "draw", "draws") +
                                           " to their end, so it cannot say whether they show."});
  }
  return true;
}

void Diagnosis::noteUnknowns() {
  std::map<std::string_view, std::size_t> places;
  for (int number = 0; number < std::ssize(frame_.list.draws); ++number) {
    const char* unknown = frame_.list.draws[number].unknown;
    if (unknown == nullptr) continue;
    const capture::Site site = capture_.draws[number].site;
    const auto [place, isNew] = places.try_emplace(unknown, findings.size());
    if (isNew) {
      findings.push_back(
          {Slip::Unknown,
           concatenated({"Glassbox cannot follow the draw", capture::at(*capture_.names, site),
                         ", as it depends on ", unknown, "."}),
           false, site, number});
    }
    ++findings[place->second].draws;
  }
  if (capture_.usesFeedback && !places.contains(webgl::fromFeedback))
    findings.push_back(
        {Slip::Unknown, "The page uses transform feedback, which Glassbox cannot follow."});
  if (capture_.isCutOff) {
    findings.push_back(
        {Slip::Unknown,
         concatenated({"This frame is cut off after ", grouped(std::ssize(frame_.list.draws)),
                       " draws. Glassbox follows up to ", grouped(capture::mostDraws),
                       " draws and ", grouped(capture::mostBytesHeld / 1'000'000),
                       " MB of data in one frame."})});
  }
  if (capture_.startsOnOldPicture) {
    findings.push_back(
        {Slip::Unknown,
         "The page keeps its picture and draws over it. Glassbox has only its latest "
         "draws, and not what is under them."});
  }
}

void Diagnosis::putInOrder() {
  // What GL refuses after a slip, such as each uniform of a program that did not link, follows
  // from it.
  const bool hasAnyError = hasError();
  std::erase_if(findings, [&](const Finding& each) {
    const Slip* slip = std::get_if<Slip>(&each.cause);
    if (each.isError || (slip != nullptr && *slip == Slip::Unknown)) return false;
    return each.draw == Finding::noDraw ? hasAnyError : isSpoilt_[each.draw];
  });
  std::stable_partition(findings.begin(), findings.end(),
                        [](const Finding& each) { return each.isError; });
}

bool Diagnosis::advance(std::int64_t& work) {
  if (!judgeSuspects(work) || !searchTargets(work) || !searchCanvas(work)) return false;
  noteUnknowns();
  putInOrder();
  return true;
}

}  // namespace glassbox::diagnose
