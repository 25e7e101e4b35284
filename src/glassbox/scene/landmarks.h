#pragma once

#include <map>

#include "glassbox/scene/layout.h"

namespace glassbox {

// A mark as it is now, in world space.
struct PlacedMark {
  const Mark* mark;
  // An arrow's tail and tip; an angle's corner, and a point one unit along each side and its axis;
  // and for the rest, the places that they are drawn through.
  std::vector<glm::vec3> points;

  // Of an arrow. One that is only a direction has length 1, however long it is drawn.
  glm::vec3 vector() const;
  // Of an angle. It has no size unless both of its sides have a direction.
  bool hasBothSides() const { return points[1] != points[0] && points[2] != points[0]; }
  float cosine() const;
  float degrees() const;
  // Such as "(1.00, 0.50)" or "45°". In a flat picture, z is left out.
  std::string value(bool isFlat) const;
};

// Works out where everything is that a mark or a handle can name, and so where the marks are.
class Landmarks {
 public:
  // All three must outlast it.
  Landmarks(const Scene& scene, std::span<const Placement> placements, const Layout& layout);

  // A name may be an object's or a camera's; or a camera's followed by ".ndc", for its normalised
  // device coordinates. Any other stands for the world.
  glm::mat4 worldFrom(std::string_view frame) const;
  // Of an object, its origin; of a camera, its eye; of an arrow, its tip.
  glm::vec3 placeOf(const Term& term, std::string_view frame) const;

  const std::vector<PlacedMark>& marks() const { return marks_; }
  // These are null if there is none.
  const PlacedMark* markNamed(std::string_view name) const;
  const Placement* objectNamed(std::string_view name) const;

 private:
  glm::vec3 towards(const Term& term, std::string_view frame, glm::vec3 from) const;
  glm::vec3 directionOf(const Term& term, std::string_view frame, glm::vec3 from) const;
  glm::vec3 vectorOf(const Mark& arrow, glm::vec3 tail) const;
  std::vector<glm::vec3> pointsOf(const Mark& mark) const;

  const Scene& scene_;
  std::span<const Placement> placements_;
  const Layout& layout_;
  mutable int searches_ = 0;
  mutable std::map<std::string_view, const Placement*> objects_;
  std::vector<PlacedMark> marks_;
  std::map<std::string_view, std::size_t> markNumbers_;
};

// Of length 1, unless it has none.
inline glm::vec3 unit(glm::vec3 vector) {
  return glm::length(vector) > 0 ? glm::normalize(vector) : vector;
}

// Through a matrix that may have perspective in it.
inline glm::vec3 projectPoint(const glm::mat4& matrix, glm::vec3 point) {
  return ndcFromClip(matrix * glm::vec4(point, 1));
}

}  // namespace glassbox
