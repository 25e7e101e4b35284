#pragma once

#include <optional>

#include "glassbox/draw/render_state.h"
#include "glassbox/math/camera.h"
#include "glassbox/scene/layout.h"

namespace glassbox {

// The picture's size in CSS pixels, which everything is measured in, and in the screen's own.
struct Canvas {
  glm::vec2 size{300, 300};
  glm::ivec2 pixels{300, 300};

  glm::vec2 pixelRatio() const { return glm::vec2(pixels) / size; }

  // In the units of gl_FragCoord: the screen's own pixels, from the bottom left.
  glm::vec2 windowFromCss(glm::vec2 point) const {
    return glm::vec2(point.x, size.y - point.y) * pixelRatio();
  }

  // The screen pixel that holds a point, which is given in CSS pixels from the top left.
  glm::ivec2 pixelAt(glm::vec2 point) const {
    const glm::ivec2 fromTop(point * pixelRatio());
    return {fromTop.x, pixels.y - 1 - fromTop.y};
  }

  Region regionOf(const Viewport& viewport) const {
    const glm::ivec2 topLeft(glm::round(viewport.corner() * pixelRatio()));
    const glm::ivec2 bottomRight(glm::round((viewport.corner() + viewport.size()) * pixelRatio()));
    return {{topLeft.x, pixels.y - bottomRight.y}, bottomRight - topLeft};
  }
};

// The latest press of the mouse or of a finger. Points are in CSS pixels.
struct Drag {
  glm::vec2 from{0};
  glm::vec2 to{0};
  bool held = true;
  // How many frames have been begun since the press, up to 2.
  int frames = 0;
};

// What a shader can be told of the world outside the scene.
struct FrameInputs {
  Canvas canvas;
  double time = 0;
  // Where the pointer last was over the picture, if it has been there.
  std::optional<glm::vec2> pointer{};
  std::optional<Drag> drag{};
  // The time on the user's own clock, in seconds from the start of 1970.
  double date = 0;
  // The list will not go to GL.
  bool isForInspector = false;
  // Each object of a batch is to have a `Draw` of its own. Such a list cannot go to GL either.
  bool listsEachObject = false;
  // The frame's cameras and passes, and how many of those passes have been drawn so far.
  const Layout* layout = nullptr;
  int passesDrawn = 0;
};

}  // namespace glassbox
