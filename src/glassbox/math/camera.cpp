#include "glassbox/math/camera.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// A flat camera sees this many extents to either side of z = 0.
constexpr float flatDepth = 100;

}  // namespace

std::optional<LookAt> lookAtOf(const Camera& camera) {
  const auto common = [](const auto& it) {
    return LookAt{it.eye, it.target, it.up, it.nearPlane, it.farPlane, it.aspect};
  };
  if (const auto* lens = std::get_if<PerspectiveCamera>(&camera)) return common(*lens);
  if (const auto* box = std::get_if<OrthographicCamera>(&camera)) return common(*box);
  return std::nullopt;
}

Viewport::Viewport(const Camera& camera, glm::vec2 corner, glm::vec2 size)
    : camera_(camera), corner_(corner), size_(size) {
  const std::optional<LookAt> look = lookAtOf(camera);
  const glm::vec2 shape = look && look->aspect > 0 ? glm::vec2(look->aspect, 1) : size;
  // Half the width and half the height that are seen, for a frame whose half height is 1.
  const auto halves = [shape](float frame) {
    return shape / (frame * shape.y > shape.x ? shape.x / frame : shape.y);
  };
  if (look) eyeFromWorld_ = glm::lookAt(look->eye, look->target, look->up);
  if (const auto* flat = std::get_if<FlatCamera>(&camera)) {
    const glm::vec2 half = flat->extent * halves(flat->frame);
    const float depth = flatDepth * flat->extent;
    eyeFromWorld_ = translation(glm::vec3(-flat->center, 0));
    clipFromEye_ = glm::ortho(-half.x, half.x, -half.y, half.y, -depth, depth);
  } else if (const auto* box = std::get_if<OrthographicCamera>(&camera)) {
    const glm::vec2 half = box->extent * halves(box->frame);
    clipFromEye_ = glm::ortho(-half.x, half.x, -half.y, half.y, box->nearPlane, box->farPlane);
  } else if (const auto* lens = std::get_if<PerspectiveCamera>(&camera)) {
    clipFromEye_ = glm::perspective(glm::radians(lens->fov), shape.x / shape.y, lens->nearPlane,
                                    lens->farPlane);
    for (const int axis : {0, 1}) clipFromEye_[axis][axis] /= halves(lens->frame).y;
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
  } else if (const auto* box = std::get_if<OrthographicCamera>(&camera_)) {
    inEye = {{across, -box->nearPlane}, {0, 0, box->nearPlane - box->farPlane}};
  } else if (const auto* lens = std::get_if<PerspectiveCamera>(&camera_)) {
    const glm::vec3 sight(across, -1);
    inEye = {sight * lens->nearPlane, sight * (lens->farPlane - lens->nearPlane)};
  }
  return transformRay(glm::inverse(eyeFromWorld_), inEye);
}

}  // namespace glassbox
