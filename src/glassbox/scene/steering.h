#pragma once

#include <glm/glm.hpp>
#include <vector>

namespace glassbox {

// What buttons and keys can switch about one object's motions.
struct Switches {
  // Which Euler angle the tumble makes grow: 0, 1 or 2.
  int axis = 0;
  bool tumbleHeld = false;
  bool bounceHeld = false;
};

// What the user has done to one object, and when. With this, the object's pose at any time can be
// worked out afresh, so no error builds up from frame to frame.
class Steering {
 public:
  struct Change {
    double time;
    Switches switches;
  };

  explicit Steering(Switches initial = {}) : changes_{{0, initial}} {}

  // Degrees added to the Euler angles.
  glm::dvec3 turn{0};

  const std::vector<Change>& changes() const { return changes_; }
  Switches at(double seconds) const;
  void change(double seconds, Switches switches);
  // After a seek into the past, stops later changes from replaying by themselves.
  void forgetAfter(double seconds);

  // How long the tumble has spent on each axis, and how long the bounce has run.
  glm::dvec3 tumbleSeconds(double seconds) const;
  double bounceSeconds(double seconds) const;
  // How the last `span` seconds of tumbling were shared among the axes. Time for which the tumble
  // was stopped does not count.
  glm::dvec3 latestTumbleSeconds(double seconds, double span) const;

 private:
  double duration(std::size_t change, double until) const;

  std::vector<Change> changes_;
};

}  // namespace glassbox
