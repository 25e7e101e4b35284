#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "glassbox/scene/body.h"
#include "glassbox/scene/coordinate_system.h"

namespace glassbox {

// A 2D scene is called a mobile, after the hanging sculpture: a tree of coordinate systems that
// turn, each carrying all that hangs from it.
//
// A body has two. `earthOrbitCS` stands at the Sun and turns to make the orbit. Its child `earthCS`
// stands at the orbit's distance, turns to make the spin, and scales that one body. `moonOrbitCS`
// is the sibling of `earthCS`, not its child, so the Moon inherits neither Earth's size nor spin.
class Mobile {
 public:
  Mobile(std::span<const SystemPlan> systems, std::span<const Body> bodies, std::uint64_t seed);

  // Poses every system as it is that long after the start.
  void setTime(double seconds);

  const CoordinateSystem& root() const { return *root_; }
  bool moves() const { return !turns_.empty(); }
  // How many systems have shapes.
  int bodyCount() const { return bodyCount_; }

 private:
  struct Turn {
    CoordinateSystem* system;
    double phase;
    double rate;
  };

  void addSystem(CoordinateSystem& parent, const SystemPlan& plan);
  // These two return the body's orbit system.
  CoordinateSystem& addBody(CoordinateSystem& parentOrbit, glm::vec2 center, const Orbit& body,
                            const std::string& name, const Shapes& shapes);
  CoordinateSystem& addFamily(CoordinateSystem& parentOrbit, glm::vec2 center, const Body& body);
  void addBelt(CoordinateSystem& parentOrbit, glm::vec2 center, const Belt& belt);
  void dress(CoordinateSystem& system, const std::string& name, const Shapes& shapes);
  void turn(CoordinateSystem& system, double phase, double rate);

  std::unique_ptr<CoordinateSystem> root_ = std::make_unique<CoordinateSystem>("rootCS");
  std::vector<Turn> turns_;
  int bodyCount_ = 0;
  std::uint64_t seed_;
};

}  // namespace glassbox
