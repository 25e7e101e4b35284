#pragma once

#include <cstddef>
#include <string_view>

namespace glassbox {

// All the views on a page share 2 GB of memory, and would all stop if it ran out. So together they
// are held to less, which leaves room for the one step that finds out that they have gone over.
struct PageMemory {
  static constexpr std::size_t mostBytes = 1200U << 20U;
  static constexpr std::string_view refusal =
      "The scenes on this page would together take over 1,200 MB of memory, which is the limit. "
      "Make one of them smaller, or put it on a page of its own.";

  // At least as many bytes as are in use. Null where there is no such limit.
  std::size_t (*bytesInUse)() = nullptr;

  // For something that has `taken` so many bytes, and has so many `toCome`. What is small is always
  // allowed, so that a full page can still be given a smaller scene.
  bool allows(std::size_t taken, std::size_t toCome) const {
    constexpr std::size_t small = 1U << 20U;
    return taken + toCome < small || bytesInUse == nullptr || bytesInUse() + toCome <= mostBytes;
  }
};

}  // namespace glassbox
