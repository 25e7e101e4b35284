#pragma once

#include "glassbox/format/scene_record.h"
#include "glassbox/scene/body.h"

namespace glassbox {

// Reads the 2D parts of one scene.
class MobileReader {
 public:
  MobileReader(Names& names, SceneLimits& limits) : names_(names), limits_(limits) {}

  // Each makes the nodes what the list says. They are empty, or else were read from `before`.
  void readBodies(const Field& list, const Json& before, std::vector<Body>& bodies);
  void readSystems(const Field& list, const Json& before, std::vector<SystemPlan>& systems);

 private:
  void readBody(const Field& field, const Json& old, Body& body);
  void readSystem(const Field& field, const Json& old, SystemPlan& system);
  // Gives back what they took of the limits.
  void release(const Shapes& shapes, const Json& owner, const Field& field);
  Belt readBelt(const Field& field);
  Shapes readLook(Fields& fields, Color usualColor, std::string_view name);
  Shapes readShapes(const Field& list, Color ownersColor, std::string_view ownersName);
  std::shared_ptr<const Shape> readShape(const Field& field, Color ownersColor,
                                         std::string_view ownersName);

  Names& names_;
  SceneLimits& limits_;
};

}  // namespace glassbox
