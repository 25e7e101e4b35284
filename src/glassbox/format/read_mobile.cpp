#include "glassbox/format/read_mobile.h"

#include <array>

#include "glassbox/math/containment.h"
#include "glassbox/math/random.h"

namespace glassbox {
namespace {

enum class ShapeType { Disc, Glow, Polygon, Star, Rock, Unknown };
constexpr std::array<std::string_view, 5> shapeTypes{"disc", "glow", "polygon", "star", "rock"};
constexpr std::array<std::string_view, 2> hangsFromNames{"orbit", "body"};
constexpr int mostCorners = 1000;

Outline readOutline(const Field& points) {
  Outline outline;
  for (const Field& point : points.items()) outline.push_back(point.vector(glm::vec2(0)));
  if (!points) return outline;
  if (outline.size() < 3 || outline.size() > mostCorners) {
    points.failExpecting("a list of 3 to " + grouped(mostCorners) + " points");
  } else if (crossesItself(outline)) {
    points.fail("Two edges of this polygon cross. List its points in order around the outline.");
  } else {
    return outline;
  }
  return {};
}

}  // namespace

std::shared_ptr<const Shape> MobileReader::readShape(const Field& field, Color ownersColor,
                                                     std::string_view ownersName) {
  Fields fields(field, "a shape");
  const ShapeType type = fields.required("type").choice(shapeTypes, ShapeType::Unknown);
  const Color color = fields["color"].color(ownersColor);
  const glm::vec2 center = fields["center"].vector(glm::vec2(0));
  const float radius = type == ShapeType::Polygon ? 1 : fields["radius"].real(1, positive);

  Outline outline;
  switch (type) {
    case ShapeType::Disc:
      return std::make_shared<Disc>(color,
                                    Circle{center, radius, fields["inner"].real(0, {0, radius})});
    case ShapeType::Glow:
      return std::make_shared<Glow>(color, Circle{center, radius});
    case ShapeType::Polygon:
      outline = readOutline(fields.required("points"));
      break;
    case ShapeType::Star: {
      const int tips = fields["tips"].whole(5, {2, mostCorners / 2.0});
      outline = starOutline(tips, radius, fields["inner"].real(radius / 2, positive));
      break;
    }
    case ShapeType::Rock:
      outline = rockOutline(radius, Random(0, ownersName).next());
      break;
    case ShapeType::Unknown:
      fields.allowAnyKey();
      break;
  }
  for (glm::vec2& corner : outline) corner += center;
  limits_.corners.add(static_cast<std::int64_t>(outline.size()), field);
  return std::make_shared<Polygon>(color, std::move(outline));
}

Shapes MobileReader::readShapes(const Field& list, Color ownersColor, std::string_view ownersName) {
  Shapes shapes;
  for (const Field& shape : list.items()) {
    limits_.shapes.add(1, shape);
    if (limits_.anyExceeded()) break;
    shapes.push_back(readShape(shape, ownersColor, ownersName));
  }
  return shapes;
}

// With no shapes of its own, a body is a plain disc.
Shapes MobileReader::readLook(Fields& fields, Color usualColor, std::string_view name) {
  const Color color = fields["color"].color(usualColor);
  const Field shapes = fields["shapes"];
  return shapes ? readShapes(shapes, color, name) : Shapes{std::make_shared<Disc>(color, Circle{})};
}

void MobileReader::release(const Shapes& shapes, const Json& owner, const Field& field) {
  limits_.shapes.add(-std::ssize(owner["shapes"].items()), field);
  for (const auto& shape : shapes) limits_.corners.add(-shape->corners(), field);
}

void MobileReader::readBodies(const Field& list, const Json& before, std::vector<Body>& bodies) {
  const std::size_t count = list.json().items().size();
  limits_.bodies.add(static_cast<std::int64_t>(count) - std::ssize(before.items()), list);
  if (!limits_.anyExceeded()) bodies.reserve(count);
  updateNodes(
      list, before, bodies, limits_,
      [this](const Field& field, const Json& old, Body& body) { readBody(field, old, body); },
      [](const Field&, Body&) {});
}

void MobileReader::readBody(const Field& field, const Json& old, Body& body) {
  Fields fields(field, "a body");
  const Field name = fields["name"];
  if (old.isNull()) body.name = names_.claim(name, "Body");
  release(body.shapes, old, field);
  body.distance = fields["distance"].real(0, notNegative);
  body.radius = fields["radius"].real(0.05F, positive);
  body.phase = fields["phase"].number(0);
  body.rate = fields["rate"].number(0);
  body.spin = fields["spin"].number(0);
  body.hangsFrom = fields["hangsFrom"].choice(hangsFromNames, HangsFrom::Orbit);
  body.shapes = readLook(fields, Color(1), body.name);
  // A scene whose belts have changed is read afresh.
  if (const Field belt = fields["belt"]; belt && old.isNull()) body.belt = readBelt(belt);
  readBodies(fields["satellites"], old["satellites"], body.satellites);
}

Belt MobileReader::readBelt(const Field& field) {
  Fields fields(field, "a belt");
  Belt belt;
  belt.count = fields.required("count").whole(0, {0, mostBodies});
  belt.name = names_.claimSeries(fields["name"], belt.count, field);
  belt.distance = fields.required("distance").interval({}, notNegative);
  belt.radius = fields["radius"].interval({0.003F, 0.003F}, positive);
  belt.rate = fields["rate"].interval({4, 12});
  belt.spin = fields["spin"].interval({-90, 90});
  belt.shapes = readLook(fields, {0.72F, 0.7F, 0.66F, 1}, belt.name);
  limits_.bodies.add(belt.count, field);
  limits_.shapes.add(belt.count * static_cast<std::int64_t>(belt.shapes.size()), field);
  // Its members are made once the scene is shown.
  constexpr std::size_t bytesPerMember = 48;
  limits_.hasRoomFor(bytesPerMember * belt.count, field);
  return belt;
}

void MobileReader::readSystems(const Field& list, const Json& before,
                               std::vector<SystemPlan>& systems) {
  updateNodes(
      list, before, systems, limits_,
      [this](const Field& field, const Json& old, SystemPlan& it) { readSystem(field, old, it); },
      [](const Field&, SystemPlan&) {});
}

void MobileReader::readSystem(const Field& field, const Json& old, SystemPlan& system) {
  Fields fields(field, "a coordinate system");
  const Field name = fields["name"];
  if (old.isNull()) {
    system.name = names_.claim(name, "System");
    limits_.nodes.add(1, field);
  }
  release(system.shapes, old, field);
  system.pose.origin = fields["origin"].vector(glm::vec2(0));
  system.pose.orientation = fields["orientation"].real(0);
  system.pose.scale = fields["scale"].scale<glm::vec2>();
  system.spin = fields["spin"].number(0);
  const Color color = fields["color"].color(Color(1));
  system.shapes = readShapes(fields["shapes"], color, system.name);
  readSystems(fields["children"], old["children"], system.children);
}

}  // namespace glassbox
