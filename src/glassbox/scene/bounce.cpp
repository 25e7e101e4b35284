#include "glassbox/scene/bounce.h"

#include <cmath>

namespace glassbox {

BouncePlayer::BouncePlayer(const Bounce& bounce) : bounce_(bounce) { restart(); }

void BouncePlayer::restart() { landmark_ = state_ = {0, bounce_.from, 0}; }

BounceState BouncePlayer::next(BounceState state) const {
  ++state.tick;
  state.v = bounce_.damping * state.v - bounce_.gravity;
  state.y += bounce_.step * state.v;
  if (state.y >= bounce_.floor) return state;
  if (std::abs(state.v) < bounce_.restartSpeed) return {state.tick, bounce_.from, 0};
  return {state.tick, bounce_.floor, -state.v};
}

BounceState BouncePlayer::stateAt(double seconds) {
  // Rounding can leave a time that should be exactly on a tick just below it.
  const auto tick = static_cast<std::int64_t>(seconds * ticksPerSecond + 1e-6);
  if (tick < state_.tick) restart();
  while (state_.tick < tick) {
    state_ = next(state_);
    // A damped bounce ends in an exact cycle. Skip whole cycles, so that a far seek is quick.
    if (state_.y == landmark_.y && state_.v == landmark_.v) {
      const std::int64_t period = state_.tick - landmark_.tick;
      state_.tick += (tick - state_.tick) / period * period;
      landmark_ = state_;
    } else if (state_.tick >= 2 * landmark_.tick) {
      landmark_ = state_;
    }
  }
  return state_;
}

double BouncePlayer::heightAt(double seconds) {
  const BounceState before = stateAt(seconds);
  const double along = seconds * ticksPerSecond - static_cast<double>(before.tick);
  const BounceState after = next(before);
  // On a restart the object jumps to the top, so the two heights must not be blended.
  if (after.y == bounce_.from && after.v == 0) return before.y;
  return before.y + (after.y - before.y) * along;
}

}  // namespace glassbox
