#pragma once

#include <cstdint>

namespace glassbox {

// A fall onto a floor, in ticks of 1/60 s:
//   v = damping * v - gravity;  y += step * v;  below the floor, y = floor and v = -v.
struct Bounce {
  double from = 2;
  double floor = -2;
  double gravity = 0.1;
  double damping = 0.9999;
  double step = 0.03;
  // If it lands more slowly than this, it is dropped again from the start.
  double restartSpeed = 0;

  bool operator==(const Bounce&) const = default;
};

struct BounceState {
  std::int64_t tick = 0;
  double y = 0;
  double v = 0;
};

// Plays a bounce. The ticks are fixed, so every screen shows the same fall, whatever its frame
// rate.
class BouncePlayer {
 public:
  static constexpr double ticksPerSecond = 60;

  explicit BouncePlayer(const Bounce& bounce);

  const Bounce& bounce() const { return bounce_; }

  // The state at the last tick that is not after `seconds`.
  BounceState stateAt(double seconds);

  // Blends two ticks, so that a faster screen still sees smooth motion.
  double heightAt(double seconds);

 private:
  BounceState next(BounceState state) const;
  void restart();

  Bounce bounce_;
  BounceState state_;
  // An earlier state. When it comes round again, the motion has begun to repeat (cycle detection).
  BounceState landmark_;
};

}  // namespace glassbox
