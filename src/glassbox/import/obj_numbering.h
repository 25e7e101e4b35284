#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <unordered_map>

namespace glassbox::obj {

// Numbers values 0, 1, 2... in the order that they are first seen. Values are hashed by their
// bytes, so equal ones must have equal bytes.
template <typename Value>
class Numbering {
 public:
  std::uint32_t numberOf(const Value& value) {
    return numbers_.try_emplace(value, static_cast<std::uint32_t>(numbers_.size())).first->second;
  }

 private:
  struct HashOfBytes {
    std::size_t operator()(const Value& value) const {
      return std::hash<std::string_view>()({reinterpret_cast<const char*>(&value), sizeof value});
    }
  };

  std::unordered_map<Value, std::uint32_t, HashOfBytes> numbers_;
};

}  // namespace glassbox::obj
