#include "glassbox/compose/sketch.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "glassbox/math/clipping.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

glm::vec3 sideways(glm::vec3 along, float length) {
  const glm::vec2 unit = glm::normalize(glm::vec2(along));
  return {-unit.y * length, unit.x * length, 0};
}

glm::vec2 onCircle(int corner, int corners) {
  return transformDirection(
      rotation(360 * static_cast<float>(corner) / static_cast<float>(corners)), {1, 0});
}

}  // namespace

std::optional<glm::vec2> Sketch::pixelOf(glm::vec3 point) const {
  const auto spots = project(point, point);
  return spots ? std::optional(glm::vec2(spots->first)) : std::nullopt;
}

std::optional<std::pair<Sketch::Spot, Sketch::Spot>> Sketch::project(glm::vec3 from,
                                                                     glm::vec3 to) const {
  ClipPolygon line{{viewport_.clipFromWorld(from), viewport_.clipFromWorld(to)}, 2};
  // Cut at the near plane before dividing by w: behind the eye, the divide mirrors a point.
  clipAgainst(line, ClipPlane::Near);
  if (line.count == 0) return std::nullopt;
  const auto spot = [this](glm::vec4 point) {
    const glm::vec3 ndc = ndcFromClip(point);
    return Spot(viewport_.pixelFromNdc(ndc), ndc.z);
  };
  return std::pair(spot(line.corners[0]), spot(line.corners[1]));
}

void Sketch::triangle(Spot a, Spot b, Spot c, const Pen& pen) {
  for (const Spot& corner : {a, b, c}) {
    strokes_.push_back({{viewport_.ndcFromPixel(corner), pen.hideable ? corner.z : -1}, pen.color});
  }
}

void Sketch::stroke(Spot from, Spot to, const Pen& pen) {
  if (glm::vec2(from) == glm::vec2(to)) return;
  if (pen.dashed) {
    const float length = glm::distance(glm::vec2(from), glm::vec2(to));
    const int pieces = 2 * static_cast<int>(std::min(1000.0F, length / (6 + 3 * pen.width))) + 1;
    const Spot step = (to - from) / static_cast<float>(pieces);
    for (int i = 0; i < pieces; i += 2)
      stroke(from + step * static_cast<float>(i), from + step * static_cast<float>(i + 1),
             {pen.color, pen.width, pen.hideable});
    return;
  }
  const glm::vec3 side = sideways(to - from, pen.width / 2);
  triangle(from - side, to - side, to + side, pen);
  triangle(from - side, to + side, from + side, pen);
}

void Sketch::line(glm::vec3 from, glm::vec3 to, const Pen& pen) {
  if (const auto spots = project(from, to)) stroke(spots->first, spots->second, pen);
}

void Sketch::arrow(glm::vec3 from, glm::vec3 to, const Pen& pen) {
  const auto spots = project(from, to);
  if (!spots) return;
  const auto [tail, tip] = *spots;
  const float length = glm::distance(glm::vec2(tail), glm::vec2(tip));
  if (length < 1) return;
  const float head = std::min(5 + 3 * pen.width, length / 2);
  const Spot neck = glm::mix(tip, tail, head / length);
  const glm::vec3 side = sideways(tip - tail, head * 0.4F);
  stroke(tail, neck, pen);
  triangle(neck - side, tip, neck + side, pen);
}

void Sketch::circle(glm::vec2 center, float radius, const Pen& pen) {
  const float pixels = glm::distance(viewport_.pixelFromWorld({center, 0}),
                                     viewport_.pixelFromWorld({center.x + radius, center.y, 0}));
  if (!(pixels >= 1)) return;
  // Enough corners to stay within a fifth of a pixel of the true circle.
  const int corners = static_cast<int>(std::clamp(5 * std::sqrt(pixels), 16.0F, 2000.0F));
  for (int corner = 0; corner < corners; ++corner) {
    line({center + radius * onCircle(corner, corners), 0},
         {center + radius * onCircle(corner + 1, corners), 0}, pen);
  }
}

void Sketch::fill(glm::vec3 a, glm::vec3 b, glm::vec3 c, const Pen& pen) {
  if (pixelOf(a) && pixelOf(b) && pixelOf(c))
    triangle(project(a, a)->first, project(b, b)->first, project(c, c)->first, pen);
}

void Sketch::dot(glm::vec3 center, const Pen& pen) {
  const auto spots = project(center, center);
  if (!spots) return;
  constexpr int corners = 20;
  const auto rim = [&](int corner) {
    return spots->first + Spot(onCircle(corner, corners) * pen.width / 2.0F, 0);
  };
  for (int corner = 0; corner < corners; ++corner) {
    triangle(spots->first, rim(corner), rim(corner + 1), pen);
  }
}

void Sketch::axes(const glm::mat4& worldFromLocal, float length, int count, bool hideable) {
  const glm::vec3 origin(worldFromLocal[3]);
  for (int axis = 0; axis < count; ++axis) {
    const glm::vec3 tip = origin + length * glm::vec3(worldFromLocal[axis]);
    arrow(origin, tip, {axisColors.at(axis), 2, hideable});
    labelBeyond(origin, tip, 10, std::string(1, static_cast<char>('x' + axis)),
                axisColors.at(axis));
  }
}

void Sketch::annotate(Annotation annotation) {
  // A label that is only just outside belongs to something that can still be seen.
  const glm::vec2 inset(annotation.style >= Annotation::Style::Ring ? 0 : 10);
  const glm::vec2 inside = glm::min(glm::max(annotation.pixel, viewport_.corner() + inset),
                                    viewport_.corner() + viewport_.size() - inset);
  if (!(glm::distance(inside, annotation.pixel) <= 3 * inset.x)) return;
  annotation.pixel = inside;
  annotations_.push_back(std::move(annotation));
}

void Sketch::labelBeyond(glm::vec3 from, glm::vec3 to, float gap, std::string text, Color color) {
  const auto spots = project(from, to);
  if (!spots || !pixelOf(to)) return;
  const glm::vec2 along(spots->second - spots->first);
  const glm::vec2 onward = glm::length(along) < 1 ? glm::vec2(-0.7F, 0.7F) : glm::normalize(along);
  // A word is placed by its middle, so to either side it needs more room than one letter does.
  constexpr float halfLetter = 4;
  const glm::vec2 room(gap + halfLetter * (static_cast<float>(text.size()) - 1), gap);
  annotate(
      {Annotation::Style::Label, glm::vec2(spots->second) + room * onward, std::move(text), color});
}

}  // namespace glassbox
