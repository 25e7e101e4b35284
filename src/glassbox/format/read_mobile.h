#pragma once

#include "glassbox/format/limits.h"
#include "glassbox/format/reading.h"
#include "glassbox/scene/body.h"

namespace glassbox {

// Reads the 2D parts of one scene.
class MobileReader {
 public:
  MobileReader(Names& names, SceneLimits& limits) : names_(names), limits_(limits) {}

  std::vector<Body> readBodies(const Field& list);
  std::vector<SystemPlan> readSystems(const Field& list);

 private:
  Body readBody(const Field& field);
  Belt readBelt(const Field& field);
  Shapes readLook(Fields& fields, Color usualColor, std::string_view name);
  Shapes readShapes(const Field& list, Color ownersColor, std::string_view ownersName);
  std::shared_ptr<const Shape> readShape(const Field& field, Color ownersColor,
                                         std::string_view ownersName);

  Names& names_;
  SceneLimits& limits_;
};

}  // namespace glassbox
