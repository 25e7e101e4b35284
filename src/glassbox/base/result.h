#pragma once

#include <optional>
#include <string>
#include <utility>

namespace glassbox {

struct Failure {
  std::string reason;
};

// A value, or the reason that there is none. The engine is built without exceptions.
template <typename Value>
class Result {
 public:
  Result(Value value) : value_(std::move(value)) {}
  Result(Failure failure) : reason_(std::move(failure.reason)) {}

  explicit operator bool() const { return value_.has_value(); }
  Value& operator*() { return *value_; }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return &*value_; }
  const std::string& reason() const { return reason_; }

 private:
  std::optional<Value> value_;
  std::string reason_;
};

}  // namespace glassbox
