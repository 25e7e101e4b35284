#include "glassbox/scene/animator.h"

#include <algorithm>

#include "glassbox/math/angle.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// In the parent's coordinates. After a change of axis it swings from the old one to the new, so
// that a camera that follows the sweep glides and does not jump.
glm::vec3 tumbleAxis(const Tumble& tumble, const Steering& steered, const Pose3& pose,
                     double seconds) {
  constexpr double glideSeconds = 0.6;
  glm::dvec3 spent = steered.latestTumbleSeconds(seconds, glideSeconds);
  spent[tumble.firstAxis] += glideSeconds - (spent.x + spent.y + spent.z);
  // In Rz * Ry * Rx, each angle's axis is turned by the matrices on its left.
  const glm::vec3 x(rotation(pose.orientation)[0]);
  const glm::vec3 y(rotation(glm::vec3(0, 0, pose.orientation.z))[1]);
  return glm::mat3(x, y, {0, 0, 1}) * glm::vec3(spent / glideSeconds);
}

}  // namespace

std::vector<Placement> Animator::place(const std::vector<Object>& objects, double seconds) {
  std::vector<Placement> placements;
  if (objects.empty()) return placements;
  Mat4Stack stack;
  for (const Object& object : objects) place(object, seconds, {}, 0, stack, placements);
  return placements;
}

void Animator::place(const Object& object, double seconds, Sweep sweep, int depth, Mat4Stack& stack,
                     std::vector<Placement>& out) {
  const auto found = steerings_.find(object.name);
  const Steering steered =
      found == steerings_.end() ? Steering(switches(object, 0)) : found->second;
  Placement placement{&object, object.pose, glm::mat4(1), std::nullopt};

  const glm::dvec3 phase = glm::dvec3(object.pose.orientation) + steered.turn +
                           object.tumble.rate * steered.tumbleSeconds(seconds);
  for (int axis = 0; axis < 3; ++axis) {
    placement.pose.orientation[axis] = angleAfter(phase[axis], object.spin[axis], seconds);
  }
  if (object.bounce) {
    BouncePlayer& bouncing = player(object.name, *object.bounce);
    const double bounced = steered.bounceSeconds(seconds);
    const double height = bouncing.heightAt(bounced);
    placement.pose.origin.y += static_cast<float>(height);
    placement.bounce = bouncing.stateAt(bounced);
    const glm::vec3 up(stack.top()[1]);
    sweep.toTop += up * static_cast<float>(object.bounce->from - height);
    sweep.toFloor += up * static_cast<float>(object.bounce->floor - height);
  }
  const bool spins = object.spin != glm::dvec3(0);
  if (spins || object.tumble.rate != 0) {
    // An object turns about one fixed axis only if a tumble is its only turning motion.
    const glm::vec3 axis = spins || sweep.pivot || object.matrix
                               ? glm::vec3(0)
                               : tumbleAxis(object.tumble, steered, placement.pose, seconds);
    sweep.axis = transformDirection(stack.top(), axis);
    if (!sweep.pivot)
      sweep.pivot = transformPoint(stack.top() * placement.parentFromLocal(), object.pivot);
  }
  placement.sweep = sweep;
  placement.depth = depth;
  placement.worldFromParent = stack.top();

  stack.push();
  stack.multiply(placement.parentFromLocal());
  placement.worldFromModel = stack.top();
  out.push_back(placement);
  for (const Object& child : object.children) place(child, seconds, sweep, depth + 1, stack, out);
  stack.pop();
}

bool Animator::moves(const Object& object, double seconds) const {
  const Switches now = switches(object, seconds);
  const auto& uniforms = object.material.uniforms;
  return object.spin != glm::dvec3(0) || (object.tumble.rate != 0 && !now.tumbleHeld) ||
         (object.bounce && !now.bounceHeld) ||
         std::any_of(uniforms.begin(), uniforms.end(),
                     [](const auto& uniform) { return uniform.second.oscillation.has_value(); });
}

Switches Animator::switches(const Object& object, double seconds) const {
  const auto found = steerings_.find(object.name);
  return found == steerings_.end() ? Switches{.axis = object.tumble.firstAxis}
                                   : found->second.at(seconds);
}

Steering& Animator::steering(const Object& object) {
  auto found = steerings_.find(object.name);
  if (found == steerings_.end()) found = steerings_.emplace(object.name, switches(object, 0)).first;
  return found->second;
}

void Animator::forgetAfter(double seconds) {
  for (auto& [name, steered] : steerings_) steered.forgetAfter(seconds);
}

BouncePlayer& Animator::player(const std::string& name, const Bounce& bounce) {
  BouncePlayer& found = players_.try_emplace(name, bounce).first->second;
  if (found.bounce() != bounce) found = BouncePlayer(bounce);
  return found;
}

}  // namespace glassbox
