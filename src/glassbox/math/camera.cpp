#include "glassbox/math/camera.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// A flat camera sees this many extents to either side of z = 0.
constexpr float flatDepth = 100;

}  // namespace

Viewport::Viewport(const Camera& camera, glm::vec2 corner, glm::vec2 size)
    : camera_(camera), corner_(corner), size_(size) {
  if (const auto* flat = std::get_if<FlatCamera>(&camera)) {
    const glm::vec2 half = flat->extent * size / std::min(size.x, size.y);
    const float depth = flatDepth * flat->extent;
    eyeFromWorld_ = translation(glm::vec3(-flat->center, 0));
    clipFromEye_ = glm::ortho(-half.x, half.x, -half.y, half.y, -depth, depth);
  } else if (const auto* lens = std::get_if<PerspectiveCamera>(&camera)) {
    eyeFromWorld_ = glm::lookAt(lens->eye, lens->target, lens->up);
    clipFromEye_ =
        glm::perspective(glm::radians(lens->fov), size.x / size.y, lens->nearPlane, lens->farPlane);
  }
}

bool Viewport::contains(glm::vec2 pixel) const {
  const glm::vec2 offset = pixel - corner_;
  return offset.x >= 0 && offset.y >= 0 && offset.x < size_.x && offset.y < size_.y;
}

glm::vec4 Viewport::clipFromWorld(glm::vec3 point) const {
  return clipFromEye_ * (eyeFromWorld_ * glm::vec4(point, 1));
}

glm::vec2 Viewport::pixelFromNdc(glm::vec2 ndc) const {
  return corner_ + glm::vec2(1 + ndc.x, 1 - ndc.y) * size_ / 2.0F;
}

glm::vec2 Viewport::ndcFromPixel(glm::vec2 pixel) const {
  const glm::vec2 across = 2.0F * (pixel - corner_) / size_;
  return {across.x - 1, 1 - across.y};
}

glm::vec2 Viewport::pixelFromWorld(glm::vec3 point) const {
  return pixelFromNdc(ndcFromClip(clipFromWorld(point)));
}

Ray Viewport::rayThrough(glm::vec2 pixel) const {
  // Worked in eye space: inverting the projection would lose most of a float's digits.
  const glm::vec2 across = ndcFromPixel(pixel) / glm::vec2(clipFromEye_[0][0], clipFromEye_[1][1]);
  Ray inEye;
  if (const auto* flat = std::get_if<FlatCamera>(&camera_)) {
    const float depth = flatDepth * flat->extent;
    inEye = {{across, depth}, {0, 0, -2 * depth}};
  } else if (const auto* lens = std::get_if<PerspectiveCamera>(&camera_)) {
    const glm::vec3 sight(across, -1);
    inEye = {sight * lens->nearPlane, sight * (lens->farPlane - lens->nearPlane)};
  }
  return transformRay(glm::inverse(eyeFromWorld_), inEye);
}

}  // namespace glassbox
