#include "glassbox/inspect/invisible.h"

#include <algorithm>

namespace glassbox::inspect {

InvisibleSearch::InvisibleSearch(Frame& frame, const std::vector<std::string>& names, int limit)
    : frame_(frame), limit_(limit), survey_(frame), suspectOf_(frame.objects().size(), -1) {
  for (int object = 0; object < std::ssize(frame.objects()); ++object) {
    const DrawnObject& drawn = frame.objects()[object];
    const std::span<const Draw> draws = drawn.draws.of(frame.list.draws);
    const bool isAskedFor =
        names.empty() || std::count(names.begin(), names.end(), frame.nameOf(object)) > 0;
    const bool isLeftOut = std::all_of(draws.begin(), draws.end(), [](const Draw& each) {
      return each.isWithheld || each.isRefused;
    });
    if (!isAskedFor || isLeftOut || frame.list.passes[drawn.pass].isOverlay) continue;
    suspectOf_[object] = static_cast<int>(suspects_.size());
    suspects_.push_back({.object = object, .wasStopped = draws[0].unknown != nullptr});
  }
}

bool InvisibleSearch::advance(std::int64_t& work) {
  if (phase_ == Phase::Survey) {
    if (!survey_.advance(work)) return false;
    noteStopped(survey_.stoppedDraws());
    beginFewPixels();
  }
  while (phase_ != Phase::Evidence) {
    if (!judgePixels(work)) return false;
    shareSightings();
    if (phase_ == Phase::FewPixels) listAllPixels();
    beginNextPixels();
  }
  return gatherEvidence(work);
}

// Several cameras may draw one object. It is enough that one of them shows it.
void InvisibleSearch::shareSightings() {
  if (frame_.list.passes.size() < 2) return;
  std::set<std::string_view> seen;
  for (const Suspect& each : suspects_) {
    if (each.shows) seen.insert(frame_.nameOf(each.object));
  }
  for (Suspect& each : suspects_) each.shows = seen.contains(frame_.nameOf(each.object));
}

void InvisibleSearch::noteStopped(const std::vector<int>& draws) {
  for (const int draw : draws) {
    const int object = frame_.objectOf(draw);
    if (object != noObject && suspectOf_[object] >= 0)
      suspects_[suspectOf_[object]].wasStopped = true;
  }
}

// `each` returns false to stop.
template <typename Each>
void InvisibleSearch::forEachPlace(int object, int stride, Each each) const {
  const Survey::Tally& tally = survey_.tallyOf(object);
  for (int y = tally.low.y; y <= tally.high.y; y += stride) {
    for (int x = tally.low.x; x <= tally.high.x; x += stride) {
      if (survey_.mayShowAt(object, {x, y}) && !each(glm::ivec2(x, y))) return;
    }
  }
}

void InvisibleSearch::beginFewPixels() {
  phase_ = Phase::FewPixels;
  for (const Suspect& suspect : suspects_) {
    const Survey::Tally& tally = survey_.tallyOf(suspect.object);
    if (tally.high.x < 0) continue;
    // A few that are spread over it, since one part may be in shadow. Failing that, any one.
    const glm::ivec2 extent = tally.high - tally.low;
    const std::size_t before = waiting_.size();
    for (const int stride : {std::max(extent.x, extent.y) / 3 + 2, 1}) {
      if (waiting_.size() > before) break;
      forEachPlace(suspect.object, stride, [&](glm::ivec2 pixel) {
        waiting_.push_back(pixel);
        return stride > 1;
      });
    }
  }
  beginNextPixels();
}

void InvisibleSearch::listAllPixels() {
  if (!waiting_.empty()) return;
  phase_ = Phase::AllPixels;
  const int width = frame_.list.canvas.size.x;
  std::vector<bool> isListed(frame_.list.canvas.region().area());
  for (const Suspect& suspect : suspects_) {
    if (suspect.shows || suspect.wasStopped) continue;
    forEachPlace(suspect.object, 1, [&](glm::ivec2 pixel) {
      if (!isListed[pixel.y * width + pixel.x]) waiting_.push_back(pixel);
      isListed[pixel.y * width + pixel.x] = true;
      return true;
    });
  }
}

// Each lot takes one more run of the vertices, and holds all its fragments at once.
void InvisibleSearch::beginNextPixels() {
  constexpr int mostFragments = 100'000;
  pixels_.clear();
  for (int fragments = 0; !waiting_.empty() && fragments < mostFragments; waiting_.pop_back()) {
    pixels_.push_back(waiting_.back());
    fragments += survey_.fragmentsAt(waiting_.back());
  }
  judged_ = 0;
  isShaded_ = false;
  history_.reset();
  if (!pixels_.empty()) history_.emplace(frame_, pipeline::PixelSet(pixels_), false);
  if (pixels_.empty() && phase_ == Phase::AllPixels) phase_ = Phase::Evidence;
}

bool InvisibleSearch::judgePixels(std::int64_t& work) {
  if (!history_) return true;
  if (!isShaded_ && history_->advance(work)) {
    isShaded_ = true;
    noteStopped(history_->stoppedDraws());
  }
  for (; isShaded_ && judged_ < pixels_.size() && work >= 0; ++judged_) {
    const glm::ivec2 pixel = pixels_[judged_];
    const std::span<const Fragment> fragments = history_->at(pixel);
    const auto seen = [&](std::span<const Fragment> drawn, int without = noObject) {
      return frame_.list.canvas.onPage(colorFrom(frame_, pixel, drawn, without));
    };
    const Color color = seen(fragments);
    work -= 100;
    for (const Fragment& each : fragments) {
      const int object = frame_.objectOf(each.draw);
      if (each.fate != pipeline::Fate::Written || suspectOf_[object] < 0) continue;
      Suspect& suspect = suspects_[suspectOf_[object]];
      if (suspect.shows || !survey_.mayShowAt(object, pixel)) continue;
      // In front of something of its own colour, it still counts as seen. So does a silhouette.
      const bool isOnTop = survey_.topAt(pixel) == object;
      const bool standsOut =
          isOnTop && !survey_.tallyOf(object).letsThrough && !looksSame(color, seen({}));
      suspect.shows = standsOut || !looksSame(color, seen(fragments, object));
      if (isOnTop || !suspect.faint) suspect.faint = each;
      work -= 30 * std::ssize(fragments);
    }
  }
  return judged_ == pixels_.size();
}

bool InvisibleSearch::gatherEvidence(std::int64_t& work) {
  for (; nextSuspect_ < suspects_.size(); ++nextSuspect_) {
    const Suspect& suspect = suspects_[nextSuspect_];
    if (suspect.wasStopped) ++unknown;
    if (suspect.shows || suspect.wasStopped) continue;
    // What the first camera finds stands for the rest.
    if (!evidence_ && !reported_.insert(frame_.nameOf(suspect.object)).second) continue;
    if (std::ssize(found) >= limit_) {
      ++more;
      continue;
    }
    if (!evidence_) evidence_.emplace(frame_, survey_, suspect.object, suspect.faint);
    if (!evidence_->advance(work)) return false;
    if (evidence_->isKnown) found.push_back(std::move(evidence_->result));
    if (!evidence_->isKnown) ++unknown;
    evidence_.reset();
  }
  return true;
}

}  // namespace glassbox::inspect
