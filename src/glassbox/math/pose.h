#pragma once

#include <glm/glm.hpp>

namespace glassbox {

// Where a 2D coordinate system stands, measured in its parent.
struct Pose2 {
  glm::vec2 origin{0};
  float orientation = 0;
  glm::vec2 scale{1};

  // Translate * rotate * scale: a point is scaled first and translated last.
  glm::mat3 parentFromLocal() const;
  glm::mat3 localFromParent() const;
};

// The same in 3D, with an Euler angle about each axis.
struct Pose3 {
  glm::vec3 origin{0};
  glm::vec3 orientation{0};
  glm::vec3 scale{1};

  glm::mat4 parentFromLocal() const;
  glm::mat4 localFromParent() const;
};

}  // namespace glassbox
