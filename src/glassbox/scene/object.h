#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/geometry/mesh.h"
#include "glassbox/math/pose.h"
#include "glassbox/scene/bounce.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// Drawn over an object to explain it.
struct ObjectOverlays {
  bool axes = false;
  bool normals = false;
  bool wireframe = false;
  Color wireColor{1};
  bool vertexNumbers = false;
  bool triangleLetters = false;
  bool winding = false;
  bool faceNormals = false;
};

// One Euler angle at a time grows at `rate` degrees a second. Buttons choose which.
struct Tumble {
  double rate = 0;
  int firstAxis = 0;
};

// A node of the 3D scene graph. With no mesh it only groups its children.
struct Object {
  std::string name;
  // Before any motion.
  Pose3 pose;
  // Degrees a second, for each Euler angle.
  glm::dvec3 spin{0};
  Tumble tumble;
  std::optional<Bounce> bounce;

  std::shared_ptr<const Mesh> mesh;
  Material material;
  // Only this many primitives are drawn.
  int upTo = allPrimitives;
  // Whether its vertices can be dragged.
  bool editable = false;
  ObjectOverlays show;

  std::vector<Object> children;
};

// Searches the children too.
const Object* findObject(const std::vector<Object>& objects, std::string_view name);

}  // namespace glassbox
