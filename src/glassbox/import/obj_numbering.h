#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

namespace glassbox::obj {

// Numbers values 0, 1, 2... in the order that they are first seen, by a hash table with linear
// probing. A value is three 32-bit words, and is compared by its bytes.
class Numbering {
 public:
  template <typename Value>
  std::uint32_t numberOf(const Value& value) {
    static_assert(sizeof(Value) == sizeof(Key));
    Key key;
    std::memcpy(key.data(), &value, sizeof key);
    if (2 * keys_.size() >= slots_.size()) grow();
    std::uint32_t& slot = slotFor(key);
    if (slot == vacant) {
      slot = static_cast<std::uint32_t>(keys_.size());
      keys_.push_back(key);
    }
    return slot;
  }

 private:
  using Key = std::array<std::uint32_t, 3>;
  static constexpr std::uint32_t vacant = 0xFFFFFFFF;

  std::uint32_t& slotFor(const Key& key) {
    // Fibonacci hashing: the factor is 2^64 divided by the golden ratio.
    std::uint64_t hash = 0;
    for (const std::uint32_t word : key) hash = (hash ^ hash >> 32U ^ word) * 0x9E3779B97F4A7C15U;
    for (auto at = static_cast<std::size_t>(hash >> 32U);; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == vacant) return slot;
      const Key& held = keys_[slot];
      if (held[0] == key[0] && held[1] == key[1] && held[2] == key[2]) return slot;
    }
  }

  void grow() {
    slots_.assign(2 * slots_.size(), vacant);
    for (std::uint32_t number = 0; number < keys_.size(); ++number) slotFor(keys_[number]) = number;
  }

  std::vector<Key> keys_;
  // Places in `keys_`. The length is a power of two.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64, vacant);
};

}  // namespace glassbox::obj
