#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace glassbox {

// Hands out one shared value for each key, for as long as somebody is using it. The renderer knows
// a mesh or a picture by its address, so a rebuilt scene that shares them is not uploaded again.
template <typename Value>
class WeakCache {
 public:
  template <typename Make>
  std::shared_ptr<const Value> get(const std::string& key, Make make) {
    if (values_.size() >= sweepAt_) {
      std::erase_if(values_, [](const auto& entry) { return entry.second.expired(); });
      sweepAt_ = 2 * values_.size() + 1;
    }
    std::shared_ptr<const Value> value = values_[key].lock();
    if (!value) values_[key] = value = make();
    return value;
  }

  template <typename Make>
  std::shared_ptr<const Value> get(std::uint64_t hash, Make make) {
    return get(std::string(reinterpret_cast<const char*>(&hash), sizeof hash), make);
  }

 private:
  std::map<std::string, std::weak_ptr<const Value>> values_;
  std::size_t sweepAt_ = 1;
};

}  // namespace glassbox
