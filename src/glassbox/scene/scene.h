#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glassbox/math/camera.h"
#include "glassbox/scene/body.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// Drawn with the whole scene to explain it.
struct SceneOverlays {
  // The world's axes.
  bool axes = false;
  // The rest are for 2D scenes.
  bool grid = false;
  bool orbits = false;
  bool names = false;
  // The coordinate systems whose axes are drawn.
  std::vector<std::string> systems;
};

// All that a scene file says about one picture. It holds 3D objects or a 2D mobile, not both.
struct Scene {
  // For people who cannot see the picture.
  std::string description;
  Color background{0, 0, 0, 1};
  Camera camera;
  // Whether the user may pan, turn and zoom.
  bool navigable = true;
  // Whether a perspective camera moves back as far as it takes to crop no object.
  bool keepInView = false;
  // A second view beside the first, which shows the first camera's frustum.
  std::optional<Camera> outside;
  SceneOverlays show;

  std::vector<Object> objects;

  std::vector<SystemPlan> systems;
  std::vector<Body> bodies;
  // Off, each shape is a draw call of its own, made by the walk.
  bool batching = true;
  // Stops the walk after this many moves. What it has not yet drawn is faint.
  std::optional<int> walkUpTo;
};

// The colour of the thing with this name, or of the axis "x", "y" or "z".
std::optional<Color> colorNamed(const Scene& scene, std::string_view name);

}  // namespace glassbox
