#include "glassbox/scene/mobile.h"

#include <cctype>

#include "glassbox/math/angle.h"
#include "glassbox/scene/belt.h"

namespace glassbox {
namespace {

// "Earth" gives "earth", to which "CS" and "OrbitCS" are added.
std::string systemStem(std::string name) {
  std::erase(name, ' ');
  if (!name.empty()) name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
  return name;
}

}  // namespace

Mobile::Mobile(std::span<const SystemPlan> systems, std::span<const Body> bodies,
               std::uint64_t seed)
    : seed_(seed) {
  for (const SystemPlan& plan : systems) addSystem(*root_, plan);
  for (const Body& body : bodies) addFamily(*root_, {0, 0}, body);
}

void Mobile::setTime(double seconds) {
  for (const Turn& each : turns_) {
    each.system->pose.orientation = angleAfter(each.phase, each.rate, seconds);
  }
}

void Mobile::addSystem(CoordinateSystem& parent, const SystemPlan& plan) {
  CoordinateSystem& system = parent.addChild(plan.name, plan.pose);
  turn(system, plan.pose.orientation, plan.spin);
  dress(system, plan.name, plan.shapes);
  for (const SystemPlan& child : plan.children) addSystem(system, child);
}

CoordinateSystem& Mobile::addBody(CoordinateSystem& parentOrbit, glm::vec2 center,
                                  const Orbit& body, const std::string& name,
                                  const Shapes& shapes) {
  const std::string stem = systemStem(name);
  CoordinateSystem& orbit = parentOrbit.addChild(stem + "OrbitCS", {.origin = center});
  turn(orbit, body.phase, body.rate);

  CoordinateSystem& own =
      orbit.addChild(stem + "CS", {.origin = {body.distance, 0}, .scale = glm::vec2(body.radius)});
  turn(own, 0, body.spin);
  dress(own, name, shapes);
  return orbit;
}

CoordinateSystem& Mobile::addFamily(CoordinateSystem& parentOrbit, glm::vec2 center,
                                    const Body& body) {
  CoordinateSystem& orbit = addBody(parentOrbit, center, body, body.name, body.shapes);
  CoordinateSystem& own = *orbit.children().front();

  if (body.belt) addBelt(orbit, own.pose.origin, *body.belt);
  for (const Body& satellite : body.satellites) {
    CoordinateSystem& satelliteOrbit = addFamily(orbit, own.pose.origin, satellite);
    if (satellite.hangsFrom == HangsFrom::Body) {
      satelliteOrbit.moveUnder(own);
      satelliteOrbit.pose.origin = {0, 0};
    }
  }
  return orbit;
}

void Mobile::addBelt(CoordinateSystem& parentOrbit, glm::vec2 center, const Belt& belt) {
  forEachMember(belt, seed_, [&](int number, const Orbit& member) {
    addBody(parentOrbit, center, member, memberName(belt, number), belt.shapes);
  });
}

void Mobile::dress(CoordinateSystem& system, const std::string& name, const Shapes& shapes) {
  if (shapes.empty()) return;
  system.objectName = name;
  for (const auto& shape : shapes) system.attach(shape->clone());
  ++bodyCount_;
}

void Mobile::turn(CoordinateSystem& system, double phase, double rate) {
  system.pose.orientation = angleAfter(phase, rate, 0);
  if (rate != 0) turns_.push_back({&system, phase, rate});
}

}  // namespace glassbox
