#pragma once

#include <functional>
#include <span>

#include <algorithm>
#include "glassbox/scene/animator.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// What marks and uniforms call the scene's `camera`, and its `outside` one.
inline constexpr std::string_view ownCameraName = "camera";
inline constexpr std::string_view outsideCameraName = "outside";

// One camera with its part of the picture, or one pass with its texture.
struct Pane {
  std::string_view name;
  Viewport viewport;
  Color background;
  // Null for all of them.
  const std::set<std::string, std::less<>>* objects = nullptr;
  std::string_view caption{};
  bool navigable = false;
  // Of a pass's texture. Zero for a part of the picture.
  glm::ivec2 texels{0};

  bool isOutside() const { return name == outsideCameraName; }
  bool isAmong(const std::vector<std::string>& names) const {
    return names.empty() || std::find(names.begin(), names.end(), name) != names.end();
  }
};

struct Layout {
  // There is at least one. Where two overlap, the later one is on top.
  std::vector<Pane> cameras;
  std::vector<Pane> passes;
  // Whether the cameras leave none of it bare.
  bool fillsPicture = true;

  // Null if there is none.
  const Pane* find(std::string_view name) const;
  const Pane* cameraAt(glm::vec2 pixel) const;
};

// Gives a camera as the user has moved it.
using Navigate = std::function<Camera(const Camera&)>;

// Cameras share the picture equally: side by side in a wide one, and one above the other in a tall
// one. `size` is in CSS pixels, and `pixels` in the screen's own. `layout` keeps its memory.
void layOut(const Scene& scene, std::span<const Placement> placements, glm::vec2 size,
            glm::ivec2 pixels, const Navigate& navigate, Layout& layout);

// The objects that a pane shows, in the order that it draws them: those that have a mesh, or else
// those that pass the test.
std::vector<const Placement*> shownIn(const Pane& pane, const Scene& scene,
                                      std::span<const Placement> placements,
                                      bool (*test)(const Object&) = nullptr);

}  // namespace glassbox
