#include "glassbox/scene/steering.h"

#include <algorithm>

namespace glassbox {

Switches Steering::at(double seconds) const {
  Switches switches = changes_.front().switches;
  for (const Change& each : changes_) {
    if (each.time <= seconds) switches = each.switches;
  }
  return switches;
}

void Steering::change(double seconds, Switches switches) {
  forgetAfter(seconds);
  if (changes_.back().time == seconds) changes_.pop_back();
  changes_.push_back({seconds, switches});
}

void Steering::forgetAfter(double seconds) {
  while (changes_.size() > 1 && changes_.back().time > seconds) changes_.pop_back();
}

double Steering::duration(std::size_t change, double until) const {
  if (change + 1 < changes_.size()) until = std::min(until, changes_[change + 1].time);
  return std::max(until - changes_[change].time, 0.0);
}

glm::dvec3 Steering::tumbleSeconds(double seconds) const {
  glm::dvec3 total(0);
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const Switches& switches = changes_[i].switches;
    if (!switches.tumbleHeld) total[switches.axis] += duration(i, seconds);
  }
  return total;
}

glm::dvec3 Steering::latestTumbleSeconds(double seconds, double span) const {
  glm::dvec3 total(0);
  for (std::size_t i = changes_.size(); i-- > 0;) {
    const Switches& switches = changes_[i].switches;
    if (switches.tumbleHeld) continue;
    const double spent = std::min(duration(i, seconds), span);
    total[switches.axis] += spent;
    span -= spent;
  }
  return total;
}

double Steering::bounceSeconds(double seconds) const {
  double total = 0;
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    if (!changes_[i].switches.bounceHeld) total += duration(i, seconds);
  }
  return total;
}

}  // namespace glassbox
