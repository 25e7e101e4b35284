#pragma once

#include <array>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "glassbox/base/json.h"
#include "glassbox/base/report.h"
#include "glassbox/base/wording.h"
#include "glassbox/math/color.h"
#include "glassbox/scene/body.h"

namespace glassbox {

// Beyond this, squaring a float is no longer safe.
inline constexpr double largestNumber = 1e12;

struct Limits {
  double low = -largestNumber;
  double high = largestNumber;
};

inline constexpr Limits notNegative{0, largestNumber};
inline constexpr Limits positive{1e-9, largestNumber};

class FieldList;

// One value of a scene file. A missing value reads as the fallback. So does a wrong one, once it
// has been reported, so reading carries on and finds the other faults too.
class Field {
 public:
  Field(const Json& json, std::string_view key, Report& report)
      : json_(&json), key_(key), report_(&report) {}

  // Whether the file gives it.
  explicit operator bool() const { return !json_->isNull(); }
  const Json& json() const { return *json_; }
  Report& report() const { return *report_; }

  bool flag(bool fallback) const;
  double number(double fallback, Limits limits = {}) const;
  float real(float fallback, Limits limits = {}) const;
  int whole(int fallback, Limits limits) const;
  std::string text(std::string_view fallback = "") const;
  // Text, or a list of lines.
  std::string lines() const;
  Color color(Color fallback) const;
  // [low, high], or one number for both.
  Interval interval(Interval fallback, Limits limits = {}) const;

  FieldList items() const;
  // None, if there are more than that.
  FieldList itemsUpTo(int most) const;
  // A list, or one value that stands for a list of one.
  FieldList oneOrMore() const;
  // For an object whose keys are the user's to choose.
  std::vector<std::pair<std::string_view, Field>> entries() const;
  std::vector<double> numbers(Limits limits = {}) const;

  template <int Size, typename Number>
  glm::vec<Size, Number> vector(glm::vec<Size, Number> fallback) const {
    if (std::array<double, Size> given{}; readExactly(given)) {
      for (int i = 0; i < Size; ++i) fallback[i] = static_cast<Number>(given[i]);
    }
    return fallback;
  }

  // One factor for each axis, or one for them all.
  template <typename Vector>
  Vector scale() const {
    return json_->isNumber() ? Vector(real(1)) : vector(Vector(1));
  }

  // `names` are in the order of the enum.
  template <typename Enum>
  Enum choice(Words names, Enum fallback) const {
    return static_cast<Enum>(indexIn(names, static_cast<int>(fallback)));
  }

  void fail(std::string message) const;
  // `"radius" must be a number, but it is the text "big".`
  void failExpecting(std::string_view expected) const;

 private:
  // False if the file does not give that many numbers.
  bool readExactly(std::span<double> numbers) const;
  int indexIn(Words names, int fallback) const;

  const Json* json_;
  std::string_view key_;
  Report* report_;
};

// The items of a list. It only points at them, since there may be millions.
class FieldList {
 public:
  FieldList(std::span<const Json> items, std::string_view key, Report& report)
      : items_(items), key_(key), report_(&report) {}

  struct Iterator {
    const FieldList* list;
    std::size_t place;

    Field operator*() const { return (*list)[place]; }
    void operator++() { ++place; }
    bool operator==(const Iterator&) const = default;
  };

  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  Field operator[](std::size_t place) const { return {items_[place], key_, *report_}; }
  Field front() const { return (*this)[0]; }
  Field back() const { return (*this)[size() - 1]; }
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

 private:
  std::span<const Json> items_;
  std::string_view key_;
  Report* report_;
};

// One object of a scene file. When it goes out of scope it reports every key that nobody asked
// for, so a misspelt key is never silently ignored.
class Fields {
 public:
  // `what` is how a message names this kind of thing: "a body".
  Fields(const Field& field, std::string_view what);
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;
  ~Fields();

  // `key` must be a literal.
  Field operator[](std::string_view key);
  // The same, and reports it if it is missing.
  Field required(std::string_view key);
  // A hash of the members that are asked for from now until `endHash`.
  void beginHash() { hash_ = 0; }
  std::uint64_t endHash() { return *std::exchange(hash_, std::nullopt); }
  // For when an earlier fault has made it impossible to know which keys belong.
  void allowAnyKey() { anyKey_ = true; }

 private:
  Field field_;
  std::string_view what_;
  std::vector<std::string_view> asked_;
  std::vector<std::string_view> missing_;
  std::optional<std::uint64_t> hash_;
  bool anyKey_ = false;
};

}  // namespace glassbox
