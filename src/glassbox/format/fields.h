#pragma once

#include <glm/glm.hpp>
#include <string>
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

  std::vector<Field> items() const;
  // None, if there are more than that.
  std::vector<Field> itemsUpTo(int most) const;
  // A list, or one value that stands for a list of one.
  std::vector<Field> oneOrMore() const;
  // For an object whose keys are the user's to choose.
  std::vector<std::pair<std::string_view, Field>> entries() const;
  std::vector<double> numbers(Limits limits = {}) const;

  template <int Size, typename Number>
  glm::vec<Size, Number> vector(glm::vec<Size, Number> fallback) const {
    const std::vector<double> given = exactly(Size);
    for (int i = 0; i < static_cast<int>(given.size()); ++i) {
      fallback[i] = static_cast<Number>(given[i]);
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
  std::vector<double> exactly(int count) const;
  int indexIn(Words names, int fallback) const;

  const Json* json_;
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
  // For when an earlier fault has made it impossible to know which keys belong.
  void allowAnyKey() { anyKey_ = true; }

 private:
  Field field_;
  std::string_view what_;
  std::vector<std::string_view> asked_;
  std::vector<std::string_view> missing_;
  bool anyKey_ = false;
};

}  // namespace glassbox
