#include "glassbox/scene/landmarks.h"

#include "glassbox/base/wording.h"
#include "glassbox/math/transform.h"

namespace glassbox {

glm::vec3 PlacedMark::vector() const {
  return mark->aim > Mark::Aim::Along ? unit(points[1] - points[0]) : points[1] - points[0];
}

float PlacedMark::cosine() const {
  return std::clamp(glm::dot(points[1] - points[0], points[2] - points[0]), -1.0F, 1.0F);
}

float PlacedMark::degrees() const { return glm::degrees(std::acos(cosine())); }

std::string PlacedMark::value(bool isFlat) const {
  if (mark->type == Mark::Type::Angle)
    return hasBothSides() ? fixed(degrees(), 0) + "°" : "undefined";
  if (points.empty()) return "";
  const glm::vec3 numbers = mark->type == Mark::Type::Arrow ? vector() : points[0];
  std::string text = "(";
  for (int i = 0; i < (isFlat ? 2 : 3); ++i) text += (i > 0 ? ", " : "") + fixed(numbers[i], 2);
  return text + ")";
}

Landmarks::Landmarks(const Scene& scene, std::span<const Placement> placements,
                     const Layout& layout)
    : scene_(scene), placements_(placements), layout_(layout) {
  // A mark can name only those before it, so one pass is enough.
  for (const Mark& mark : scene.marks) {
    marks_.push_back({&mark, pointsOf(mark)});
    markNumbers_.emplace(mark.name, marks_.size() - 1);
  }
}

const PlacedMark* Landmarks::markNamed(std::string_view name) const {
  const auto found = markNumbers_.find(name);
  return found != markNumbers_.end() ? &marks_[found->second] : nullptr;
}

const Placement* Landmarks::objectNamed(std::string_view name) const {
  // An index takes as long to make as many searches, and most marks refer to only a few objects.
  if (++searches_ <= 32) {
    for (const Placement& each : placements_) {
      if (each.object->name == name) return &each;
    }
    return nullptr;
  }
  if (objects_.empty()) {
    for (const Placement& each : placements_) objects_.emplace(each.object->name, &each);
  }
  const auto found = objects_.find(name);
  return found != objects_.end() ? found->second : nullptr;
}

glm::mat4 Landmarks::worldFrom(std::string_view frame) const {
  if (frame.empty()) return glm::mat4(1);
  if (const Placement* object = objectNamed(frame)) return object->worldFromModel;
  if (const Pane* pane = layout_.find(frame)) return glm::inverse(pane->viewport.eyeFromWorld());
  const Pane* pane = layout_.find(frame.substr(0, frame.rfind(".ndc")));
  if (pane == nullptr) return glm::mat4(1);
  return glm::inverse(pane->viewport.eyeFromWorld()) * glm::inverse(pane->viewport.clipFromEye());
}

glm::vec3 Landmarks::placeOf(const Term& term, std::string_view frame) const {
  if (term.name.empty()) return projectPoint(worldFrom(frame), term.numbers);
  if (const PlacedMark* mark = markNamed(term.name); mark != nullptr && !mark->points.empty())
    return mark->points[mark->mark->type == Mark::Type::Arrow ? 1 : 0];
  if (const Light* light = findLight(scene_, term.name)) return light->position;
  return projectPoint(worldFrom(term.name), glm::vec3(0));
}

// A directional light has no place, and lies the same way from everywhere.
glm::vec3 Landmarks::towards(const Term& term, std::string_view frame, glm::vec3 from) const {
  const Light* light = findLight(scene_, term.name);
  return light != nullptr ? light->towardsFrom(from) : placeOf(term, frame) - from;
}

// Numbers are a direction already, and so is an arrow. Anything else is somewhere to point at.
glm::vec3 Landmarks::directionOf(const Term& term, std::string_view frame, glm::vec3 from) const {
  // Under perspective, the same step goes another way from each place.
  if (term.name.empty() && frame.ends_with(".ndc")) {
    const glm::mat4 worldFromNdc = worldFrom(frame);
    const glm::vec3 start = projectPoint(glm::inverse(worldFromNdc), from);
    return projectPoint(worldFromNdc, start + term.numbers) - from;
  }
  if (term.name.empty()) return transformDirection(worldFrom(frame), term.numbers);
  const PlacedMark* mark = markNamed(term.name);
  const bool isArrow = mark != nullptr && mark->mark->type == Mark::Type::Arrow;
  return isArrow ? mark->vector() : towards(term, frame, from);
}

glm::vec3 Landmarks::vectorOf(const Mark& arrow, glm::vec3 tail) const {
  const Term& term = arrow.terms[0];
  const auto side = [&](std::size_t i) {
    return unit(directionOf(arrow.terms[i], arrow.in, tail));
  };
  switch (arrow.aim) {
    case Mark::Aim::To:
      return towards(term, arrow.in, tail);
    case Mark::Aim::Along:
      return directionOf(term, arrow.in, tail);
    case Mark::Aim::Towards:
      return unit(towards(term, arrow.in, tail));
    case Mark::Aim::AwayFrom:
      return -unit(towards(term, arrow.in, tail));
    case Mark::Aim::Normal:
      return unit(normalMatrix(worldFrom(arrow.in)) * term.numbers);
    case Mark::Aim::Halfway:
      return unit(side(0) + side(1));
    case Mark::Aim::Reflect:
      return -glm::reflect(side(0), side(1));
    case Mark::Aim::Cross:
      break;
  }
  return unit(glm::cross(side(0), side(1)));
}

std::vector<glm::vec3> Landmarks::pointsOf(const Mark& mark) const {
  std::vector<glm::vec3> points;
  if (mark.type == Mark::Type::Trail) {
    constexpr int pieces = 60;
    const Placement& it = *objectNamed(mark.in);
    for (int i = 0; i <= pieces; ++i) {
      const glm::mat4 matrix = it.object->parentFromLocal(it.pose, static_cast<float>(i) / pieces);
      points.push_back(transformPoint(it.worldFromParent * matrix, mark.at->numbers));
    }
    return points;
  }
  if (mark.at) points.push_back(placeOf(*mark.at, mark.in));
  if (mark.type == Mark::Type::Arrow) {
    const glm::vec3 vector = vectorOf(mark, points[0]);
    points.push_back(points[0] + (mark.length ? *mark.length * unit(vector) : vector));
    return points;
  }
  for (const Term& term : mark.terms) {
    points.push_back(mark.type == Mark::Type::Angle
                         ? points[0] + unit(directionOf(term, mark.in, points[0]))
                         : placeOf(term, mark.in));
  }
  return points;
}

}  // namespace glassbox
