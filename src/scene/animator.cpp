#include "glassbox/scene/animator.h"

#include <algorithm>

#include "glassbox/math/angle.h"

namespace glassbox {

std::vector<Placement> Animator::place(const std::vector<Object>& objects, double seconds) {
  std::vector<Placement> placements;
  if (objects.empty()) return placements;
  Mat4Stack stack;
  for (const Object& object : objects) place(object, seconds, stack, placements);
  return placements;
}

void Animator::place(const Object& object, double seconds, Mat4Stack& stack,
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
    placement.pose.origin.y += static_cast<float>(bouncing.heightAt(bounced));
    placement.bounce = bouncing.stateAt(bounced);
  }

  stack.push();
  stack.multiply(placement.pose.parentFromLocal());
  placement.worldFromModel = stack.top();
  out.push_back(placement);
  for (const Object& child : object.children) place(child, seconds, stack, out);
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
