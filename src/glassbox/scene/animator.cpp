#include "glassbox/scene/animator.h"

#include <algorithm>
#include <array>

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
  placements.reserve(objects.size());
  for (const Object& object : objects) place(object, seconds, nullptr, placements);
  return placements;
}

const std::vector<Placement>& Animator::placed(const std::vector<Object>& objects, int version,
                                               double seconds) {
  if (placedAt_ == std::pair(version, seconds)) return placed_;
  placedAt_.reset();
  placed_.clear();
  for (const Object& object : objects) place(object, seconds, nullptr, placed_);
  placedAt_ = {version, seconds};
  return placed_;
}

void Animator::place(const Object& object, double seconds, const Placement* parent,
                     std::vector<Placement>& out) {
  Placement& placement = out.emplace_back();
  placement.object = &object;
  placement.pose = object.pose;
  placement.isVisible = object.visible;
  if (parent != nullptr) {
    placement.sweep = parent->sweep;
    placement.depth = parent->depth + 1;
    placement.worldFromParent = parent->worldFromModel;
    placement.isVisible &= parent->isVisible;
  }
  move(placement, seconds);
  if (object.children.empty()) return;
  // A copy, since the list may move as it grows.
  const Placement self = placement;
  for (const Object& child : object.children) place(child, seconds, &self, out);
}

void Animator::move(Placement& placement, double seconds) {
  static const std::array<Steering, 3> untouched{Steering({.axis = 0}), Steering({.axis = 1}),
                                                 Steering({.axis = 2})};
  const Object& object = *placement.object;
  const glm::mat4& worldFromParent = placement.worldFromParent;
  const auto found = steerings_.find(object.name);
  const Steering& steered =
      found == steerings_.end() ? untouched.at(object.tumble.firstAxis) : found->second;
  const bool tumbles = object.tumble.rate != 0;
  const bool spins = object.spin != glm::dvec3(0);

  glm::dvec3 phase = glm::dvec3(object.pose.orientation) + steered.turn;
  if (tumbles) phase += object.tumble.rate * steered.tumbleSeconds(seconds);
  for (int axis = 0; axis < 3; ++axis) {
    placement.pose.orientation[axis] = angleAfter(phase[axis], object.spin[axis], seconds);
  }
  Sweep& sweep = placement.sweep;
  if (object.bounce) {
    BouncePlayer& bouncing = player(object.name, *object.bounce);
    const double bounced = steered.bounceSeconds(seconds);
    const double height = bouncing.heightAt(bounced);
    placement.pose.origin.y += static_cast<float>(height);
    placement.bounce = bouncing.stateAt(bounced);
    const glm::vec3 up(worldFromParent[1]);
    sweep.toTop += up * static_cast<float>(object.bounce->from - height);
    sweep.toFloor += up * static_cast<float>(object.bounce->floor - height);
  }
  placement.worldFromModel = placement.depth == 0 ? placement.parentFromLocal()
                                                  : worldFromParent * placement.parentFromLocal();
  if (!spins && !tumbles) return;
  // An object turns about one fixed axis only if a tumble is its only turning motion.
  sweep.axis = spins || sweep.pivot || object.matrix
                   ? glm::vec3(0)
                   : transformDirection(worldFromParent, tumbleAxis(object.tumble, steered,
                                                                    placement.pose, seconds));
  if (!sweep.pivot) sweep.pivot = transformPoint(placement.worldFromModel, object.pivot);
}

bool Animator::moves(const Object& object, double seconds) const {
  return object.spin != glm::dvec3(0) ||
         (object.tumble.rate != 0 && !switches(object, seconds).tumbleHeld) ||
         (object.bounce && !switches(object, seconds).bounceHeld);
}

Switches Animator::switches(const Object& object, double seconds) const {
  const auto found = steerings_.find(object.name);
  return found == steerings_.end() ? Switches{.axis = object.tumble.firstAxis}
                                   : found->second.at(seconds);
}

Steering& Animator::steering(const Object& object) {
  placedAt_.reset();
  auto found = steerings_.find(object.name);
  if (found == steerings_.end()) found = steerings_.emplace(object.name, switches(object, 0)).first;
  return found->second;
}

void Animator::forgetAfter(double seconds) {
  placedAt_.reset();
  for (auto& [name, steered] : steerings_) steered.forgetAfter(seconds);
}

BouncePlayer& Animator::player(const std::string& name, const Bounce& bounce) {
  BouncePlayer& found = players_.try_emplace(name, bounce).first->second;
  if (found.bounce() != bounce) found = BouncePlayer(bounce);
  return found;
}

}  // namespace glassbox
