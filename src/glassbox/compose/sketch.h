#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glassbox/math/camera.h"
#include "glassbox/math/color.h"

namespace glassbox {

// Overlays are made of triangles, because GL's own lines are only ever one pixel wide.
struct OverlayVertex {
  glm::vec3 ndc;
  Color color;
};

// Lettering and the selection ring, which the page draws on top in its own fonts.
struct Annotation {
  enum class Style { Label, Badge, Caption, Ring, Knob };

  Style style;
  glm::vec2 pixel;
  std::string text;
  Color color;
  float radius = 0;
  // Of its letters, in CSS pixels.
  float size = 13;
};

struct Pen {
  Color color{1};
  // In CSS pixels.
  float width = 1.5F;
  // Whether the scene's objects can hide the stroke.
  bool hideable = false;
  bool dashed = false;
};

// Draws in world space with strokes that are measured in pixels.
class Sketch {
 public:
  Sketch(const Viewport& viewport, std::vector<OverlayVertex>& strokes,
         std::vector<Annotation>& annotations)
      : viewport_(viewport), strokes_(strokes), annotations_(annotations) {}

  const Viewport& viewport() const { return viewport_; }

  // Nothing for a point that is behind the near plane.
  std::optional<glm::vec2> pixelOf(glm::vec3 point) const;

  void line(glm::vec3 from, glm::vec3 to, const Pen& pen);
  void arrow(glm::vec3 from, glm::vec3 to, const Pen& pen);
  // In the plane z = 0.
  void circle(glm::vec2 center, float radius, const Pen& pen);
  // A flat patch of the pen's colour.
  void fill(glm::vec3 a, glm::vec3 b, glm::vec3 c, const Pen& pen);
  // As wide as the pen.
  void dot(glm::vec3 center, const Pen& pen);

  // The first `count` axes of a coordinate system: x red, y green, z blue, each labelled.
  void axes(const glm::mat4& worldFromLocal, float length, int count, bool hideable = false);

  // Dropped if it is well outside the viewport.
  void annotate(Annotation annotation);
  // Just past `to`, along the line from `from`.
  void labelBeyond(glm::vec3 from, glm::vec3 to, float gap, std::string text, Color color);

 private:
  // x and y in pixels, z as the depth buffer has it.
  using Spot = glm::vec3;

  std::optional<std::pair<Spot, Spot>> project(glm::vec3 from, glm::vec3 to) const;
  void stroke(Spot from, Spot to, const Pen& pen);
  void triangle(Spot a, Spot b, Spot c, const Pen& pen);

  const Viewport& viewport_;
  std::vector<OverlayVertex>& strokes_;
  std::vector<Annotation>& annotations_;
};

}  // namespace glassbox
