#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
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
  Json(bool flag) : value_(flag) {}
  Json(int number) : value_(static_cast<double>(number)) {}
  Json(double number) : value_(number) {}
  Json(std::string text) : value_(std::move(text)) {}
  Json(std::string_view text) : value_(std::string(text)) {}
  Json(const char* text) : value_(std::string(text)) {}
  Json(List items);
  Json(Members members);
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  // Bytes from the start of the file.
  int offset = 0;

  bool isNull() const { return value_.index() == 0; }
  bool isFlag() const { return std::holds_alternative<bool>(value_); }
  bool isNumber() const { return std::holds_alternative<double>(value_); }
  bool isText() const { return std::holds_alternative<std::string>(value_); }
  bool isList() const { return std::holds_alternative<std::shared_ptr<const List>>(value_); }
  bool isObject() const { return std::holds_alternative<std::shared_ptr<const Members>>(value_); }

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

 private:
  std::variant<std::monostate, bool, double, std::string, std::shared_ptr<const List>,
               std::shared_ptr<const Members>>
      value_;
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
