#include "glassbox/view/navigation.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

constexpr float degreesPerPixel = 0.4F;
// The camera stops short of the pole, where "up" would lie along the line of sight.
constexpr float steepest = 89;

glm::vec2 worldAt(const Viewport& viewport, glm::vec2 pixel) {
  return viewport.rayThrough(pixel).origin;
}

float elevationOf(const LookAt& lens) {
  const float sine = glm::dot(glm::normalize(lens.eye - lens.target), glm::normalize(lens.up));
  return glm::degrees(std::asin(std::clamp(sine, -1.0F, 1.0F)));
}

}  // namespace

Camera Navigation::applied(const Camera& camera) const {
  if (const auto* flat = std::get_if<FlatCamera>(&camera)) {
    return FlatCamera{flat->center + pan, flat->extent / zoom, flat->frame};
  }
  if (yaw == 0 && pitch == 0 && zoom == 1) return camera;
  const LookAt look = *lookAtOf(camera);
  const glm::vec3 arm = look.eye - look.target;
  const glm::mat4 turn = glm::rotate(glm::rotate(glm::mat4(1), glm::radians(yaw), look.up),
                                     glm::radians(pitch), glm::cross(arm, look.up));
  Camera moved = camera;
  if (auto* lens = std::get_if<PerspectiveCamera>(&moved)) {
    lens->eye = look.target + transformDirection(turn, arm) / zoom;
  } else if (auto* box = std::get_if<OrthographicCamera>(&moved)) {
    // With no perspective, coming closer would make nothing larger.
    box->eye = look.target + transformDirection(turn, arm);
    box->extent /= zoom;
  }
  return moved;
}

void Navigation::drag(const Viewport& viewport, glm::vec2 from, glm::vec2 to) {
  if (const std::optional<LookAt> lens = lookAtOf(viewport.camera())) {
    const float elevation = elevationOf(*lens);
    yaw = std::fmod(yaw - (to.x - from.x) * degreesPerPixel, 360.0F);
    pitch +=
        std::clamp(elevation + (to.y - from.y) * degreesPerPixel, -steepest, steepest) - elevation;
  } else {
    pan += worldAt(viewport, from) - worldAt(viewport, to);
  }
}

void Navigation::zoomAt(const Viewport& viewport, glm::vec2 pixel, float factor) {
  const auto* flat = std::get_if<FlatCamera>(&viewport.camera());
  const float before = zoom;
  zoom = std::clamp(zoom * factor, 0.25F, flat != nullptr ? 500.0F : 10.0F);
  if (flat != nullptr) pan += (worldAt(viewport, pixel) - flat->center) * (1 - before / zoom);
}

}  // namespace glassbox
