#pragma once

#include <optional>
#include <string>
#include <vector>

#include <set>
#include "glassbox/math/camera.h"
#include "glassbox/scene/body.h"
#include "glassbox/scene/mark.h"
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

// The objects that a camera or a pass draws, with their children. Empty for all of them.
using ObjectNames = std::optional<std::set<std::string, std::less<>>>;

// One of several cameras that share the picture.
struct SideCamera {
  std::string name;
  Camera camera;
  ObjectNames objects;
  Color background{0, 0, 0, 1};
  // Its left, bottom, width and height, as shares of the picture. Otherwise it is given a place.
  std::optional<glm::vec4> viewport;
  bool navigable = true;
  std::string label;
};

// A picture that is drawn into a texture, for the passes and the cameras after it to read.
struct TexturePass {
  std::string name;
  // Otherwise the scene's own, and as many texels as the first camera has pixels.
  std::optional<Camera> camera;
  std::optional<glm::ivec2> size;
  ObjectNames objects;
  Color background{0, 0, 0, 1};
  bool hasShaders = false;
  // If it has shaders or uniforms of its own, it draws these in place of the objects with the same
  // names. They have no children.
  std::map<std::string, Object> restyled;
};

// JavaScript that makes the WebGL calls itself. The page runs it, and the engine draws nothing.
struct ProgramText {
  // What messages call it.
  std::string file;
  std::string text;
};

struct SceneRecord;

// All that a scene file says about one picture: 3D objects, a 2D mobile or a program.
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
  // In place of `camera`, if there are any.
  std::vector<SideCamera> cameras;
  std::vector<TexturePass> passes;
  std::shared_ptr<const Lights> lights;
  std::vector<Mark> marks;
  SceneOverlays show;

  std::vector<Object> objects;
  // These objects trade places in the drawing order, so as to come in this one.
  std::vector<std::string> order;
  // Blended objects are drawn after the rest, and the furthest of them first.
  bool sortsBlended = false;

  std::vector<SystemPlan> systems;
  std::vector<Body> bodies;
  // Off, each object is a draw call of its own, and so is each shape, made by the walk.
  bool batching = true;
  // Stops the walk after this many moves. What it has not yet drawn is faint.
  std::optional<int> walkUpTo;

  std::optional<ProgramText> program;

  // How it was read, so that a scene much like it can be read quickly. It may be null.
  std::shared_ptr<const SceneRecord> record;
};

// The objects that have a mesh, parents first, and then those that passes have restyled. Of several
// with the same mesh and material, only the first is listed.
std::vector<const Object*> distinctShaded(const Scene& scene);

// The object with this name; or for a pass that has shaders, one that it draws with them.
const Object* findShaded(const Scene& scene, std::string_view name);

// Null if there is none.
const Light* findLight(const Scene& scene, std::string_view name);

// The colour of the thing with this name, or of the axis "x", "y" or "z".
std::optional<Color> colorNamed(const Scene& scene, std::string_view name);

}  // namespace glassbox
