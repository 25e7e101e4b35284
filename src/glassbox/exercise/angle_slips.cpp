// Degrees for radians, and radians for degrees.
#include "glassbox/exercise/mutator.h"

namespace glassbox::exercise {

void Mutator::convert(const Nodes& angles) {
  if (angles.empty()) return;
  const std::string subject = subjectOf(angles[0]);
  const std::string raw = "an angle in degrees is used where radians are wanted";
  const std::string twice = "an angle that is already in radians is converted from degrees";
  add(Slip::Degrees, wrapped(angles, "degrees("), subject, raw, twice);
  add(Slip::Degrees, wrapped(angles, "radians("), subject, twice, raw);
  add(Slip::Degrees, wrapped(angles, "radians(radians(", "))"), subject, "",
      "an angle is converted the wrong way, from radians to degrees");
}

void Mutator::convertAngles() {
  Nodes angles;
  std::map<std::string, Nodes> byText;
  for (const char* function : {"sin", "cos", "tan"}) {
    for (const NodeId call : calls_[function]) {
      angles.push_back(argument(call, 0));
      byText[text(angles.back())].push_back(angles.back());
    }
  }
  if (angles.empty()) return;
  // A conversion may have been left out of any part of an angle.
  for (NodeId id = 1; id < tree_.size(); ++id) {
    if (isScalar(id) && isValue(id) && shader_.isWritten(id)) convert({id});
  }
  for (const auto& [variable, uses] : uses_) {
    if (isScalar(uses[0]) && variable != absent) convert(uses);
  }
  for (const auto& [spelling, same] : byText) convert(same);
  if (byText.size() > 1) convert(angles);
  for (const NodeId call : calls_["radians"]) {
    add(Slip::Degrees, unwrapped({call}), subjectOf(call),
        "an angle in degrees is used where radians are wanted", "");
  }
}

}  // namespace glassbox::exercise
