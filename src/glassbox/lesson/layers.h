#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "glassbox/lesson/scene_file.h"

// Changes that lie over a step: the page's, then a link's, then the reader's. As JSON, a layer is
//
//   { "scene": "the text of a whole scene file", "objects": { "Cow": { "shaders": ... } },
//     "program": "JavaScript" }
//
// and every key is optional. docs/editing.md has the details.
namespace glassbox {

struct Layer {
  // A whole scene that replaces the step, or null.
  std::shared_ptr<const SceneFile> scene;
  // A patch for each object, by name.
  Json objects;
  // Takes the place of the step's program, if it is text.
  Json program;
  // The same layer when it last worked, for the picture to show while it does not.
  std::shared_ptr<const Layer> lastGood;
};

// From the bottom up.
using Layers = std::vector<Layer>;

// One value that layers set on an object, such as a shader or a uniform.
struct PatchedValue {
  std::string object;
  // Its path from the object, {"uniforms", "ks"}, and from the top of the scene.
  Path within;
  Path path;
  // The path of the value that it overrides: the object's own value, or else one that it inherits,
  // such as the scene's uniform of that name. Empty if there is none.
  Path hides;
  bool inTopLayer = false;
  bool inLowerLayer = false;
};

struct PatchedScene {
  Json document;
  std::vector<PatchedValue> values;
  // The names that the top layer has a patch for, but no object has. Such a patch is kept, and
  // applies if the object comes back.
  std::vector<std::string> unplaced;
};

PatchedScene withObjectsPatched(const Json& scene, const Layers& layers);

// The path to each object of a scene, by its name. An unnamed object goes by its number, as "Object
// 2".
std::map<std::string, Path> objectPaths(const Json& scene);

}  // namespace glassbox
