#pragma once

#include <map>
#include <memory>
#include <utility>

namespace glassbox {

// What has been sent to the GPU for each of some shared, unchanging things. The CPU keeps the
// originals, so after a lost context an empty cache is all that it takes to start again.
template <typename Original, typename Uploaded>
class Uploads {
 public:
  template <typename Upload>
  Uploaded& get(const std::shared_ptr<const Original>& original, Upload upload) {
    auto found = entries_.find(original);
    if (found == entries_.end()) found = entries_.emplace(original, upload()).first;
    return found->second;
  }

  // `salvage` sees each upload whose original is gone, just before it is freed.
  template <typename Salvage>
  void releaseUnused(Salvage salvage) {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
      if (entry->first.expired()) salvage(entry->second);
      entry = entry->first.expired() ? entries_.erase(entry) : std::next(entry);
    }
  }

  void releaseUnused() {
    releaseUnused([](Uploaded& /*unused*/) {});
  }

 private:
  std::map<std::weak_ptr<const Original>, Uploaded, std::owner_less<>> entries_;
};

}  // namespace glassbox
