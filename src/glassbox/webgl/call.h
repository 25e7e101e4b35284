#pragma once

#include <cmath>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// One WebGL call, as the page's recorder wrote it down. web/capture/call-log.ts is the other side.
namespace glassbox::webgl {

// Texts that calls refer to by number, such as a uniform's name. Number 0 is empty.
struct Names {
  // A deque, so that a view of one outlasts the coming of more.
  std::deque<std::string> texts{""};

  const std::string& operator[](int number) const {
    return texts[number > 0 && number < std::ssize(texts) ? number : 0];
  }
};

// The number of a name such as "main.js:88". It is 0 where nobody looked.
using Site = int;

// The array or text that is a call's last argument.
struct Data {
  // The number of a name such as "Float32Array", or 0 for null.
  int kind = 0;
  std::span<const std::uint8_t> bytes{};

  std::string_view text() const {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  }
};

struct Call {
  static constexpr int notAsked = -1;

  std::string_view name;
  // An object is its number, null is 0, and undefined is NaN.
  std::span<const double> arguments;
  Site site = 0;
  // What getError() said straight afterwards.
  int error = notAsked;

  double number(std::size_t i) const { return i < arguments.size() ? arguments[i] : 0; }
  float real(std::size_t i) const { return static_cast<float>(number(i)); }
  bool isUndefined(std::size_t i) const { return std::isnan(number(i)); }
  bool flag(std::size_t i) const { return std::abs(number(i)) > 0; }
  // It wraps round, as JavaScript's does.
  int whole(std::size_t i) const {
    const double value = number(i);
    return std::abs(value) < 0x1p53 ? static_cast<int>(static_cast<std::int64_t>(value)) : 0;
  }
  // From argument `i` on: its kind, its length, and then its bytes, eight to a number.
  Data data(std::size_t i) const {
    if (i + 2 > arguments.size()) return {};
    const std::span<const double> rest = arguments.subspan(i + 2);
    return {whole(i),
            {reinterpret_cast<const std::uint8_t*>(rest.data()),
             std::min<std::size_t>(whole(i + 1), rest.size_bytes())}};
  }

  bool wasRefused() const { return error > 0; }
};

// Why GL refuses a call, in words that follow "because". Null if it does not.
using Reason = const char*;
// GL has refused it, and no rule here says why.
inline constexpr char unexplained[] = "";

// A call that had no effect.
struct Refusal {
  std::string_view call;
  Site site = 0;
  Reason reason = unexplained;
  int error = Call::notAsked;
  // The last frame that had it.
  int frame = 0;
};

}  // namespace glassbox::webgl
