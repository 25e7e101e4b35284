#include "glassbox/base/report.h"

#include "glassbox/base/text.h"

#include <algorithm>

namespace glassbox {

void Report::error(int offset, std::string message) {
  ++faultsSeen_;
  add(faults_, offset, std::move(message));
}

void Report::warn(int offset, std::string message) { add(warnings_, offset, std::move(message)); }

void Report::add(std::vector<Fault>& faults, int offset, std::string message) {
  if (faults.size() >= mostFaults) return;
  auto place = faults.begin();
  for (; place != faults.end() && place->offset <= offset; ++place) {
    if (place->offset == offset && place->message == message) return;
  }
  faults.insert(place, {offset, std::move(message)});
}

Diagnostics Report::located(const std::vector<Fault>& faults, Severity severity) const {
  Diagnostics diagnostics;
  // An editor does not show a byte order mark, so it takes up no column.
  constexpr std::string_view byteOrderMark = "\uFEFF";
  std::size_t at = text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
  int line = 1;
  int column = 1;
  for (const Fault& fault : faults) {
    if (fault.offset == unwritten) {
      diagnostics.push_back({severity, fault.message, ""});
      continue;
    }
    for (; at < std::min(static_cast<std::size_t>(fault.offset), text_.size()); ++at) {
      // Columns count characters, so the later bytes of a UTF-8 sequence do not count.
      if (!isContinuationByte(text_[at])) ++column;
      if (text_[at] == '\n' || (text_[at] == '\r' && text_.substr(at, 2) != "\r\n")) {
        ++line;
        column = 1;
      }
    }
    diagnostics.push_back({severity, fault.message, file_, line, column});
  }
  return diagnostics;
}

}  // namespace glassbox
