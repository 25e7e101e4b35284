#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

struct Member;

// A JSON value that remembers where it was written. It never changes, so copies share their lists
// and objects, and a step that alters one number copies only the path down to it.
class Json {
 public:
  using List = std::vector<Json>;
  using Members = std::vector<Member>;

  Json() = default;
  Json(bool flag);
  Json(int number) : Json(static_cast<double>(number)) {}
  Json(double number);
  Json(std::string text);
  Json(std::string_view text);
  Json(const char* text);
  Json(List items);
  Json(Members members);
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  bool isNull() const { return kind_ == Null; }
  bool isFlag() const { return kind_ == Flag; }
  bool isNumber() const { return kind_ == Number; }
  bool isText() const { return kind_ == Text; }
  bool isList() const { return kind_ == Array; }
  bool isObject() const { return kind_ == Object; }

  // A value of another type reads as false, 0 or empty, and a missing key as null.
  bool flag() const;
  double number() const;
  const std::string& text() const;
  const List& items() const;
  const Members& members() const;
  const Json& operator[](std::string_view key) const;

  // A copy of this object with one key set. Null removes the key.
  Json with(std::string_view key, Json value) const;
  Json at(int newOffset) const;

  // Offsets and the order of keys do not count, and a null key is the same as a missing one.
  bool operator==(const Json& other) const;

  // Whether one is a copy of the other, which is told without looking inside them.
  bool isCopyOf(const Json& other) const {
    return kind_ == other.kind_ && bits_[0] == other.bits_[0] && bits_[1] == other.bits_[1];
  }
  // For use as a cache's key. Offsets do not count, but the order of keys does.
  std::uint64_t hash() const;

  // A Bloom filter of every "name" that is inside it, at any depth. A search can pass over a value
  // that lacks one of the bits of the name that it is looking for.
  std::uint32_t nameBits() const { return kind_ >= Array ? shared()->nameBits : 0; }
  static std::uint32_t bitsOfName(std::string_view name);

  // Bytes from the start of the file.
  int offset : 28 = 0;

 private:
  enum Kind : std::uint8_t { Null, Flag, Number, Text, Array, Object };
  struct Shared {
    int owners;
    std::uint32_t nameBits;
  };
  template <typename Contents>
  struct Node;

  template <typename Contents>
  void share(Contents contents, std::uint32_t nameBits = 0);
  template <typename Contents>
  const Contents& contents(Kind kind) const;
  // Null for the kinds that have nothing to share.
  Shared* shared() const {
    void* node = nullptr;
    if (kind_ >= Text) std::memcpy(&node, bits_.data(), sizeof node);
    return static_cast<Shared*>(node);
  }

  // A file may have ten million values, so each takes only 12 bytes. `bits_` has a flag, a double
  // or a pointer to a `Node`.
  unsigned kind_ : 4 = Null;
  std::array<std::uint32_t, 2> bits_{};
};

struct Member {
  std::string key;
  Json value;
  int keyOffset = 0;
};

// Builds an object key by key: `JsonObject().add("x", 1).add("y", 2)`.
class JsonObject {
 public:
  JsonObject& add(std::string_view key, Json value);
  operator Json() { return std::move(members_); }

 private:
  Json::Members members_;
};

}  // namespace glassbox
