#pragma once

#include <map>
#include <memory>

namespace glassbox {

// Keeps a value for each of some shared objects, without keeping those objects alive. A value must
// not hold on to its own key.
template <typename Value>
class WeakMap {
 public:
  using Key = std::shared_ptr<const void>;

  // Calls `make` only if the key has no value yet.
  template <typename Make>
  Value& get(const Key& key, Make make) {
    std::shared_ptr<void>& value = values_[key];
    if (!value) value = std::make_shared<Value>(make());
    return *static_cast<Value*>(value.get());
  }

  // The key must have a value.
  Value& at(const Key& key) { return *static_cast<Value*>(values_.find(key)->second.get()); }

  // Drops the values whose keys are gone. `beforeDrop` sees each of them first.
  template <typename BeforeDrop>
  void releaseUnused(BeforeDrop beforeDrop) {
    for (auto entry = values_.begin(); entry != values_.end();) {
      const bool unused = entry->first.expired();
      if (unused && entry->second) beforeDrop(*static_cast<Value*>(entry->second.get()));
      entry = unused ? values_.erase(entry) : std::next(entry);
    }
  }

  void releaseUnused() {
    releaseUnused([](Value& /*unused*/) {});
  }

 private:
  // The values' type is erased so that every WeakMap shares one copy of std::map's code.
  std::map<std::weak_ptr<const void>, std::shared_ptr<void>, std::owner_less<>> values_;
};

}  // namespace glassbox
