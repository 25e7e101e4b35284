#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/math/camera.h"
#include "glassbox/scene/animator.h"
#include "glassbox/scene/flat_mobile.h"

// One picture, as plain data. Everything is decided here, with no GL, and the renderer only obeys.
namespace glassbox {

// The picture's size in CSS pixels, which everything is measured in, and in the screen's own.
struct Canvas {
  glm::vec2 size{300, 300};
  glm::ivec2 pixels{300, 300};

  glm::vec2 pixelRatio() const { return glm::vec2(pixels) / size; }
};

struct ShapeDraw {
  enum class Kind { Disc, Glow, Triangles };

  Kind kind;
  glm::mat3 worldFromShape;
  Color color;
  Circle circle;
  std::shared_ptr<const Mesh> triangles;
};

// Overlays are triangles, because GL's own lines are only ever one pixel wide.
struct OverlayVertex {
  glm::vec3 ndc;
  Color color;
};

// One camera's part of the picture.
struct Pass {
  Viewport viewport;
  std::vector<OverlayVertex> underlay;
  std::vector<OverlayVertex> overlay;
};

// Lettering and the selection ring, which the page draws on top in its own fonts.
struct Annotation {
  enum class Style { Label, Badge, Caption, Ring };

  Style style;
  glm::vec2 pixel;
  std::string text;
  Color color;
  float radius = 0;
};

struct Frame {
  Canvas canvas;
  double time = 0;
  // Where the pointer last was over the picture, if it has been there.
  std::optional<glm::vec2> pointer;
  Color background{0, 0, 0, 1};
  std::vector<Placement> placements;
  // A 2D scene is one or the other: shapes from the walk, or bodies to be batched.
  std::vector<ShapeDraw> shapes;
  const FlatMobile* bodies = nullptr;
  // The scene's own camera first.
  std::vector<Pass> passes;
  std::vector<Annotation> annotations;
};

}  // namespace glassbox
