#include "glassbox/capture/call_history.h"

#include <algorithm>
#include <charconv>

namespace glassbox::capture {

int lineOf(const webgl::Names& names, webgl::Site site) {
  const std::string& name = names[site];
  int line = 0;
  std::from_chars(name.data() + (name.find_last_not_of("0123456789") + 1),
                  name.data() + name.size(), line);
  return line;
}

CallHistory::CallHistory(const webgl::ContextAttributes& attributes, const webgl::Names& names,
                         std::vector<webgl::CallKind> calls)
    : attributes_(attributes),
      names_(names),
      calls_(afterMark(std::move(calls))),
      outliner_(calls_) {}

void CallHistory::add(const Burst& burst) {
  // Every move of the cursor replays them, so there must not be too many.
  constexpr std::size_t mostWords = 4'000'000;
  constexpr std::size_t mostBursts = 1000;
  if (isCutOff_) return;
  // A steady frame loop sets the same things each time, so its latest turn can stand for the last.
  if (outliner_.outline(burst).repeats > 1) {
    words_ -= bursts_.back().words.size();
    bursts_.pop_back();
  }
  words_ += burst.words.size();
  isCutOff_ = words_ > mostWords || bursts_.size() == mostBursts;
  if (!isCutOff_) bursts_.push_back(burst);
}

void CallHistory::forEachCall(const Visit& visit) const {
  webgl::Call call;
  for (const Burst& burst : bursts_) {
    burst.forEachCall(calls_.size(), [&](std::size_t number, std::span<const double> given) {
      call.arguments = given;
      if (number == 0) {
        call.site = call.whole(0);
        call.error = call.whole(1);
        return;
      }
      call.name = calls_[number].names;
      visit(calls_[number], call);
      call = {};
    });
  }
}

std::vector<int> CallHistory::lines() const {
  std::vector<int> all;
  forEachCall([&](const webgl::CallKind& /*kind*/, const webgl::Call& call) {
    all.push_back(lineOf(names_, call.site));
  });
  return all;
}

int callAtLine(std::span<const int> lines, int line) {
  int nearest = 0;
  for (const int each : lines) {
    if (each <= line) nearest = std::max(nearest, each);
  }
  if (nearest == 0) return -1;
  const auto first = std::find(lines.begin(), lines.end(), nearest);
  const auto end = std::find_if(first, lines.end(), [&](int each) { return each != nearest; });
  return static_cast<int>(end - lines.begin()) - 1;
}

}  // namespace glassbox::capture
