#include "glassbox/scene/flat_mobile.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "glassbox/math/angle.h"
#include "glassbox/math/orbits.h"
#include "glassbox/math/pose.h"
#include "glassbox/scene/belt.h"
#include "glassbox/scene/picking.h"

namespace glassbox {
namespace {

// Measures shapes by having them paint on it.
struct ShapeExtent : Painter {
  float reach = 0;
  bool wholeDisc = false;

  void disc(const Circle& circle, Color color) override {
    glow(circle, color);
    wholeDisc = circle.center == glm::vec2(0) && circle.radius == 1 && circle.holeRadius == 0;
  }
  void glow(const Circle& circle, Color /*color*/) override {
    reach = std::max(reach, glm::length(circle.center) + circle.radius);
  }
  void triangles(const std::shared_ptr<const Mesh>& mesh, Color /*color*/) override {
    for (const glm::vec3& corner : mesh->positions) reach = std::max(reach, glm::length(corner));
  }
};

std::size_t countBodies(std::span<const Body> bodies) {
  std::size_t count = bodies.size();
  for (const Body& body : bodies)
    count += countBodies(body.satellites) + (body.belt ? body.belt->count : 0);
  return count;
}

// 3 for "Asteroid 3", or nothing.
std::optional<int> memberNumber(const Belt& belt, std::string_view name) {
  const std::size_t digits = belt.name.size() + 1;
  if (name.size() <= digits || !name.starts_with(belt.name) || name[digits - 1] != ' ' ||
      name[digits] == '0') {
    return std::nullopt;
  }
  int number = 0;
  const char* end = name.data() + name.size();
  const bool whole = std::from_chars(name.data() + digits, end, number).ptr == end;
  return whole && number >= 1 && number <= belt.count ? std::optional(number) : std::nullopt;
}

}  // namespace

FlatMobile::FlatMobile(std::span<const Body> bodies, std::uint64_t seed) : seed_(seed) {
  const std::size_t count = countBodies(bodies);
  const std::size_t padded = (count + orbitLanes - 1) / orbitLanes * orbitLanes;
  distances_.resize(padded);
  phases_.resize(padded);
  rates_.resize(padded);
  positions_ = std::make_shared<std::vector<glm::vec2>>(padded);
  spins_.resize(count);
  parents_.reserve(count);
  std::vector<Sprite> sprites;
  sprites.reserve(count);
  for (const Body& body : bodies) addFamily(body, {}, sprites);
  sprites_ = std::make_shared<std::vector<Sprite>>(std::move(sprites));
}

void FlatMobile::addFamily(const Body& body, const Frame& frame, std::vector<Sprite>& sprites) {
  const Frame orbit = add(body, frame, addGroup({.count = 1, .body = &body}), sprites);
  const Frame own{orbit.parent, orbit.phase, orbit.rate + body.spin / 360,
                  orbit.scale * body.radius};

  // The walk reaches the body's own system, and whatever hangs from that, first.
  for (const Body& satellite : body.satellites) {
    if (satellite.hangsFrom == HangsFrom::Body) addFamily(satellite, own, sprites);
  }
  if (body.belt) {
    const Color color = addGroup({.count = body.belt->count, .belt = &*body.belt});
    forEachMember(*body.belt, seed_,
                  [&](int /*number*/, const Orbit& member) { add(member, orbit, color, sprites); });
  }
  for (const Body& satellite : body.satellites) {
    if (satellite.hangsFrom == HangsFrom::Orbit) addFamily(satellite, orbit, sprites);
  }
}

// Returns the colour that the group has if it is plain.
Color FlatMobile::addGroup(Group group) {
  ShapeExtent extent;
  for (const auto& shape : group.shapes()) shape->paint(extent);
  group.first = size();
  group.reach = extent.reach;
  group.plain = extent.wholeDisc && group.shapes().size() == 1;
  groups_.push_back(group);
  return group.plain ? group.shapes().front()->color() : Color(0);
}

// Returns the body's orbit system, moved out to where the body is.
FlatMobile::Frame FlatMobile::add(const Orbit& orbit, const Frame& frame, Color color,
                                  std::vector<Sprite>& sprites) {
  const int body = size();
  const Frame inside{body, frame.phase + orbit.phase / 360, frame.rate + orbit.rate / 360,
                     frame.scale};
  parents_.push_back(frame.parent);
  distances_[body] = orbit.distance * frame.scale;
  phases_[body] = static_cast<float>(inside.phase - std::floor(inside.phase));
  rates_[body] = inside.rate;
  spins_[body] = orbit.spin / 360;

  const bool plain = groups_.back().plain;
  const float worldRadius = orbit.radius * frame.scale;
  sprites.push_back({plain ? worldRadius : -worldRadius, glm::u8vec4(255.0F * color + 0.5F)});
  largestPlainRadius_ =
      std::max(largestPlainRadius_, plain ? worldRadius : std::numeric_limits<float>::infinity());
  moves_ = moves_ || orbit.rate != 0 || orbit.spin != 0;
  return inside;
}

void FlatMobile::setTime(double seconds) {
  if (seconds_ == seconds) return;
  seconds_ = seconds;
  if (positions_.use_count() > 1)
    positions_ = std::make_shared<std::vector<glm::vec2>>(positions_->size());
  orbitOffsets(distances_, phases_, rates_, seconds, *positions_);
  // Plain pointers and floats: this file is compiled for size, and this loop must not make calls.
  const int* parents = parents_.data();
  glm::vec2* positions = positions_->data();
  for (int body = 0, count = size(); body < count; ++body) {
    if (parents[body] < 0) continue;
    positions[body].x += positions[parents[body]].x;
    positions[body].y += positions[parents[body]].y;
  }
}

Buffer FlatMobile::positionBuffer() const {
  Buffer buffer = bufferWithin(positions_, positions());
  buffer.streamed = true;
  return buffer;
}

glm::mat3 FlatMobile::worldFromBody(int body) const {
  const float degrees =
      angleAfter(360.0 * phases_[body], 360 * (rates_[body] + spins_[body]), seconds_.value_or(0));
  return Pose2{positions()[body], degrees, glm::vec2(radius(body))}.parentFromLocal();
}

std::string FlatMobile::name(int body) const {
  const Group& group =
      *std::partition_point(groups_.begin(), groups_.end(),
                            [body](const Group& each) { return each.first + each.count <= body; });
  return group.body != nullptr ? group.body->name : memberName(*group.belt, body - group.first + 1);
}

std::optional<int> FlatMobile::find(std::string_view wanted) const {
  for (std::size_t tried = 0; tried < groups_.size() && !wanted.empty(); ++tried) {
    const std::size_t place = (lastFoundGroup_ + tried) % groups_.size();
    const Group& group = groups_[place];
    const std::optional<int> number = group.body == nullptr ? memberNumber(*group.belt, wanted)
                                      : group.body->name == wanted ? std::optional(1)
                                                                   : std::nullopt;
    if (!number) continue;
    lastFoundGroup_ = place;
    return group.first + *number - 1;
  }
  return std::nullopt;
}

std::optional<int> FlatMobile::pick(glm::vec2 worldPoint, int below) const {
  const Sprite* sprites = sprites_->data();
  const glm::vec2* positions = positions_->data();
  for (const Group* group = groups_.data() + groups_.size(); group != groups_.data();) {
    --group;
    const int end = group->first + group->count;
    for (int body = (below < end ? below : end) - 1; body >= group->first; --body) {
      const float x = worldPoint.x - positions[body].x;
      const float y = worldPoint.y - positions[body].y;
      const float reach = group->reach * sprites[body].radius;
      if (x * x + y * y > reach * reach) continue;

      const std::optional<glm::vec2> point = localPoint(worldFromBody(body), worldPoint);
      for (const auto& shape : group->shapes()) {
        if (point && shape->contains(*point)) return body;
      }
    }
  }
  return std::nullopt;
}

}  // namespace glassbox
