#pragma once

#include <memory>
#include <string>
#include <vector>

#include "glassbox/geometry/mesh.h"
#include "glassbox/math/pose.h"
#include "glassbox/math/quaternion.h"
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

// Copies of a mesh that one call draws. Each list has a value for each of them.
struct Instances {
  // In the object's own coordinates.
  std::vector<glm::mat4> matrices;
  std::vector<Color> colors;
  std::vector<CustomAttribute> custom;

  int count() const { return static_cast<int>(matrices.size()); }
};

// A node of the 3D scene graph. With no mesh it only groups its children. What few objects have
// is behind pointers, since a small node makes every walk of a large scene faster.
struct Object {
  std::string name;
  // Before any motion.
  Pose3 pose;
  // A rotation that is not Euler angles. It comes before them.
  std::shared_ptr<const RotationBlend> turn;
  // The point that stays where it is as the object is turned and scaled.
  glm::vec3 pivot{0};
  // In place of all three.
  std::shared_ptr<const glm::mat4> matrix;
  // Degrees a second, for each Euler angle.
  glm::dvec3 spin{0};
  Tumble tumble;
  std::shared_ptr<const Bounce> bounce;

  std::shared_ptr<const Mesh> mesh;
  // Null if it is drawn once.
  std::shared_ptr<const Instances> instances;
  // Never null in a scene that has been read.
  std::shared_ptr<const Material> material;
  Color color{1};
  // One that is not hides its children too. A pass that names it still draws it.
  bool visible = true;
  // Lettering that goes with it.
  std::string label;
  // Only this many primitives are drawn.
  int upTo = allPrimitives;
  // Whether its vertices can be dragged.
  bool editable = false;
  ObjectOverlays show;

  std::vector<Object> children;

  // Whether the two are drawn alike, but for their places and their colours.
  bool looksLike(const Object& other) const {
    return material == other.material && mesh == other.mesh && instances == other.instances &&
           upTo == other.upTo && show.wireframe == other.show.wireframe;
  }

  // `moved` is its pose after any motion, and `share` is how far its `turn` has gone.
  glm::mat4 parentFromLocal(const Pose3& moved, float share) const;
};

// `part` is null for a mesh that has none. The object's own colour takes the place of a part's, and
// its own texture takes the place of both the part's colour and the part's texture.
Color colorOf(const Object& object, const MeshPart* part);

// Searches the children too.
const Object* findObject(const std::vector<Object>& objects, std::string_view name);

}  // namespace glassbox
