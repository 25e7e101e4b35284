#include "glassbox/format/reading.h"

#include <cstdlib>

namespace glassbox {
namespace {

std::string repeated(std::string_view name) {
  return "The name " + quoted(name) + " is used twice. Each thing needs a name of its own.";
}

}  // namespace

void failUnknown(const Field& name, std::string_view nothing, Words known) {
  if (name.report().full()) return;
  const std::string_view closest = closestWord(name.json().text(), known);
  name.fail(std::string(nothing) + " is named " + quoted(name.json().text()) + "." +
            (closest.empty() ? "" : " Did you mean " + quoted(closest) + "?"));
}

Names::Names(std::shared_ptr<const Names> earlier)
    : earlier_(std::move(earlier)), unnamed_(earlier_ ? earlier_->unnamed_ : 0) {}

std::shared_ptr<const Names> Names::finished() && {
  return earlier_ && offsets_.empty() ? earlier_ : std::make_shared<Names>(std::move(*this));
}

bool Names::has(const std::string& name) const {
  return offsets_.contains(name) || (earlier_ && earlier_->has(name));
}

bool Names::isFree(const std::string& name) const {
  return !name.empty() && !offsets_.contains(name) &&
         !seriesCounts_.contains(name.substr(0, name.rfind(' '))) &&
         (!earlier_ || earlier_->isFree(name));
}

std::string Names::closestTo(std::string_view name) const {
  std::vector<std::string_view> others;
  for (const Names* names = this; names != nullptr; names = names->earlier_.get()) {
    for (const auto& [other, offset] : names->offsets_) {
      if (other != name) others.push_back(other);
    }
  }
  return std::string(closestWord(name, others));
}

std::string Names::claim(const Field& name, std::string_view kind) {
  std::string text = name.text();
  if (text.empty()) {
    do {
      text = std::string(kind) + " " + std::to_string(++unnamed_);
    } while (has(text));
  }
  if ((earlier_ && earlier_->has(text)) || !offsets_.emplace(text, name.json().offset).second)
    name.fail(repeated(text));
  return text;
}

std::string Names::claimSeries(const Field& name, int count, const Field& belt) {
  std::string text = name.text("Asteroid");
  if (!seriesCounts_.emplace(text, count).second) (name ? name : belt).fail(repeated(text));
  return text;
}

void Names::checkSeries(Report& report) const {
  if (seriesCounts_.empty()) return;
  for (const auto& [name, offset] : offsets_) {
    const std::size_t space = name.rfind(' ');
    if (space == std::string::npos) continue;
    const auto series = seriesCounts_.find(name.substr(0, space));
    if (series == seriesCounts_.end()) continue;
    const long number = std::strtol(&name[space], nullptr, 10);
    if (number >= 1 && number <= series->second &&
        name.substr(space + 1) == std::to_string(number)) {
      report.error(offset, quoted(name) + " is also the name of a member of the belt " +
                               quoted(series->first) + ". Rename one of them.");
    }
  }
}

}  // namespace glassbox
