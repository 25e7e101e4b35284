#pragma once

#include <memory>
#include <string>
#include <vector>

#include "glassbox/math/pose.h"
#include "glassbox/scene/shape.h"

namespace glassbox {

// A node of the 2D scene graph: a pose, the shapes measured in it, and child systems.
//
// A system owns its children and its shapes, so each has just one holder, and the only call that
// could make a cycle refuses to.
class CoordinateSystem {
 public:
  explicit CoordinateSystem(std::string name, Pose2 poseInParent = {})
      : pose(poseInParent), name_(std::move(name)) {}
  // Children point back at their parent, so a system stays where it was made.
  CoordinateSystem(const CoordinateSystem&) = delete;
  CoordinateSystem& operator=(const CoordinateSystem&) = delete;
  ~CoordinateSystem() = default;

  // Measured in the parent; with no parent, in the world.
  Pose2 pose;
  // What a click on one of this system's shapes is answered with.
  std::string objectName;

  const std::string& name() const { return name_; }
  const CoordinateSystem* parent() const { return parent_; }
  const std::vector<std::unique_ptr<CoordinateSystem>>& children() const { return children_; }
  const std::vector<std::unique_ptr<Shape>>& shapes() const { return shapes_; }

  CoordinateSystem& addChild(std::string name, Pose2 poseInParent = {});
  void attach(std::unique_ptr<Shape> shape) { shapes_.push_back(std::move(shape)); }

  // Becomes the last child of `newParent`, keeping its pose. False, and nothing changes, for a root
  // or where `newParent` is this system or one below it.
  bool moveUnder(CoordinateSystem& newParent);

  // The product of the poses from the root down to here.
  glm::mat3 worldFromLocal() const;

  // The first system at or below this one with this name or object name.
  const CoordinateSystem* find(std::string_view wanted) const;

 private:
  std::string name_;
  CoordinateSystem* parent_ = nullptr;
  std::vector<std::unique_ptr<CoordinateSystem>> children_;
  std::vector<std::unique_ptr<Shape>> shapes_;
};

}  // namespace glassbox
