#include "glassbox/view/dragging.h"

#include "glassbox/math/transform.h"
#include "glassbox/view/controls.h"

namespace glassbox {
namespace {

// Unlike hitPlane(), it looks behind the near plane too, where a handle may be.
std::optional<glm::vec3> meetPlane(const Ray& ray, glm::vec3 point, glm::vec3 normal) {
  const float slope = glm::dot(unit(ray.direction), unit(normal));
  // A plane that is seen edge on would send the point to the horizon.
  if (std::abs(slope) < 0.01F) return std::nullopt;
  return ray.at(glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal));
}

// The point of the ball that is seen along the ray; or if the ray misses, the nearest to it.
glm::vec3 meetBall(const Ray& ray, const Ball& ball, bool nearSide) {
  const glm::vec3 along = unit(ray.direction);
  const glm::vec3 nearest = ray.origin + glm::dot(ball.center - ray.origin, along) * along;
  const float miss = glm::distance(nearest, ball.center);
  const float depth = std::sqrt(std::max(ball.radius * ball.radius - miss * miss, 0.0F));
  return nearest + (nearSide ? -depth : depth) * along;
}

// To a power of ten, so that the listing stays readable.
glm::dvec3 roundedTo(glm::dvec3 value, double finest) {
  const double perUnit = std::pow(10, std::ceil(-std::log10(std::max(finest, 1e-9))));
  return glm::round(value * perUnit) / perUnit;
}

void dragPlace(View& view, const Control& control, const Knob& knob, const Landmarks& landmarks,
               const Viewport& viewport, glm::vec2 pixel) {
  const Handle& handle = *control.handle;
  const glm::vec3 value = coordinatesOf(view, control);
  const glm::mat4 worldFromFrame = landmarks.worldFrom(handle.in);
  const glm::mat4 frameFromWorld = glm::inverse(worldFromFrame);
  const glm::vec3 normal = handle.fixedAxis ? normalMatrix(worldFromFrame)[*handle.fixedAxis]
                                            : glm::vec3(glm::transpose(viewport.eyeFromWorld())[2]);
  if (control.type == ControlType::Point) {
    const glm::vec3 now = projectPoint(worldFromFrame, value);
    const auto hit = meetPlane(viewport.rayThrough(pixel), now, normal);
    const auto beside = meetPlane(viewport.rayThrough(pixel + glm::vec2(1, 0)), now, normal);
    if (!hit || !beside || !(viewport.clipFromWorld(*hit).w > 0)) return;
    const glm::vec3 moved = projectPoint(frameFromWorld, *hit);
    glm::dvec3 rounded =
        roundedTo(moved, glm::distance(moved, projectPoint(frameFromWorld, *beside)));
    if (handle.fixedAxis) rounded[*handle.fixedAxis] = std::nan("");
    return setCoordinates(view, control, rounded);
  }
  const Ball ball = ballOf(handle, value, landmarks);
  const Ray ray = viewport.rayThrough(pixel);
  const auto hit =
      handle.fixedAxis ? meetPlane(ray, ball.center, normal) : meetBall(ray, ball, knob.facesEye);
  if (!hit) return;
  // Only its direction changes. Its length stays what the file gave it, and rounding cannot drift.
  glm::vec3 written(0);
  for (int axis = 0; axis < 3; ++axis)
    written[axis] = static_cast<float>(
        controlledValue(view.lesson().built().layered, control.coordinates[axis]).number());
  const float length = glm::length(written) > 0 ? glm::length(written) : 1;
  glm::vec3 way = unit(transformDirection(frameFromWorld, *hit - ball.center));
  // Held within its range, it would come out shorter or longer. A few rounds settle that.
  for (int round = 0; round < 8; ++round) {
    for (int axis = 0; axis < 3; ++axis) {
      const Control& slider = control.coordinates[axis];
      way[axis] = static_cast<float>(
          std::clamp<double>(way[axis], slider.low / length, slider.high / length));
    }
    way = unit(way);
  }
  if (glm::length(way) > 0) setCoordinates(view, control, roundedTo(length * way, length / 1000));
}

// A slider's mark can move in any way at all as its value changes. So the value is found by the
// Gauss-Newton method: see which way a small change moves the mark, and go as far as that suggests.
void dragSlider(View& view, const Control& slider, const Viewport& viewport, glm::vec2 pixel) {
  const auto valueAt = [&slider](double share) {
    return slider.logarithmic ? slider.low * std::pow(slider.high / slider.low, share)
                              : glm::mix(slider.low, slider.high, share);
  };
  Scene scene;
  const auto pixelAt = [&](double share) -> std::optional<glm::dvec2> {
    if (!view.lesson().trySetting(slider, valueAt(share), scene)) return std::nullopt;
    const std::vector<Placement> placements = view.animator.place(scene.objects, view.clock.time());
    const Layout layout = view.layoutOf(scene, placements);
    const glm::vec3 place =
        Landmarks(scene, placements, layout).placeOf({{}, slider.handle->mark}, "");
    if (!(viewport.clipFromWorld(place).w > 0)) return std::nullopt;
    return viewport.pixelFromWorld(place);
  };
  const double value = std::clamp(controlValue(view, slider).number(), slider.low, slider.high);
  double share = slider.logarithmic
                     ? std::log(value / slider.low) / std::log(slider.high / slider.low)
                     : (value - slider.low) / (slider.high - slider.low);
  std::optional<glm::dvec2> here = pixelAt(share);
  // A long stride can overshoot on a curved path, so one that does not help is halved.
  double longest = 0.125;
  for (int round = 0; here && round < 24; ++round) {
    const double small = share > 0.5 ? -1e-3 : 1e-3;
    const std::optional<glm::dvec2> beside = pixelAt(share + small);
    if (!beside || *beside == *here) break;
    const glm::dvec2 slope = (*beside - *here) / small;
    const glm::dvec2 gap = glm::dvec2(pixel) - *here;
    const double stride =
        std::clamp(glm::dot(gap, slope) / glm::dot(slope, slope), -longest, longest);
    const double next = std::clamp(share + stride, 0.0, 1.0);
    if (!(std::abs(next - share) * glm::length(slope) > 0.1)) break;
    const std::optional<glm::dvec2> there = pixelAt(next);
    if (there && glm::distance(*there, glm::dvec2(pixel)) < glm::length(gap)) {
      std::tie(share, here) = std::pair(next, there);
    } else {
      longest = std::abs(stride) / 2;
    }
  }
  const double found = snapped(slider, valueAt(share));
  view.lesson().setIfReadable({&slider, 1}, {&found, 1});
}

}  // namespace

void setCoordinates(View& view, const Control& control, glm::dvec3 value) {
  std::vector<Control> sliders;
  std::vector<double> values;
  for (int axis = 0; axis < 3; ++axis) {
    if (!std::isfinite(value[axis])) continue;
    const Control& slider = sliders.emplace_back(control.coordinates[axis]);
    // Its steps count from 0, and not from the end of its range as a slider's do.
    const double perUnit = slider.step > 0 ? 1 / slider.step : 0;
    const double stop = perUnit > 0 ? std::round(value[axis] * perUnit) / perUnit : value[axis];
    values.push_back(std::clamp(stop, slider.low, slider.high) + 0.0);
  }
  view.lesson().setIfReadable(sliders, values);
}

void dragKnob(View& view, const Knob& knob, glm::vec2 pixel) {
  const Control* found = findControl(view, knob.control);
  const std::vector<Placement>& placements = view.placements();
  const Layout layout = view.layout(placements);
  const Pane* pane = layout.find(knob.camera);
  if (found == nullptr || !found->handle || pane == nullptr) return;
  // Setting it replaces the page that it belongs to.
  const Control control = *found;
  const Viewport viewport = pane->viewport;
  pixel = withinReach(viewport, pixel);
  if (control.type == ControlType::Slider) return dragSlider(view, control, viewport, pixel);
  dragPlace(view, control, knob, Landmarks(view.scene(), placements, layout), viewport, pixel);
}

bool nudgeKnob(View& view, std::string_view control, glm::vec2 way) {
  for (const Knob& knob : knobsOf(view)) {
    if (knob.control != control) continue;
    const int before = view.lesson().edits();
    for (int pixels = 8; pixels < 200 && view.lesson().edits() == before; pixels += 8)
      dragKnob(view, knob, knob.pixel + static_cast<float>(pixels) * way);
    return true;
  }
  return false;
}

}  // namespace glassbox
