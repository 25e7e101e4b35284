#pragma once

#include "glassbox/format/limits.h"
#include "glassbox/format/read_material.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// A 2D scene has only flat cameras.
Camera readCamera(const Field& field, bool flatScene);
Camera readOutsideCamera(const Field& field, bool flatScene);

// Both of these need the scene's objects, its own camera and its background to have been read.
std::vector<SideCamera> readSideCameras(const Field& list, const Scene& scene, Names& names);
std::vector<TexturePass> readPasses(const Field& list, const Scene& scene,
                                    const SceneDefaults& defaults, const Resources& resources,
                                    Names& names, SceneLimits& limits);

// Each must be an object's, and come only once.
std::vector<std::string> readObjectNames(const Field& list, const Scene& scene);

}  // namespace glassbox
