#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glassbox/draw/buffer.h"
#include "glassbox/scene/body.h"

namespace glassbox {

// The bodies of a `Mobile`, compiled to flat arrays in drawing order, which has parents first.
//
// Orbits only turn and scales are uniform, so the product of matrices that the walk makes can be
// worked out beforehand: angles add and scales multiply. What is left for each frame is one sine
// and cosine for each body, and one forward loop that adds each parent's position to its child's.
// The tests check that it agrees with the walk.
class FlatMobile {
 public:
  // One listed body, or all the members of a belt.
  struct Group {
    int first = 0;
    int count = 0;
    const Body* body = nullptr;
    const Belt* belt = nullptr;
    // How far its shapes reach, in radii.
    float reach = 1;
    // Whether it looks like nothing but a disc of its own radius.
    bool plain = false;

    const Shapes& shapes() const { return body != nullptr ? body->shapes : belt->shapes; }
  };

  // What never changes about how a body looks, ready for a vertex buffer.
  struct Sprite {
    // In the world. Negative for a body that is not a plain disc.
    float radius;
    glm::u8vec4 color;
  };

  // `bodies` must outlive this.
  FlatMobile(std::span<const Body> bodies, std::uint64_t seed);

  void setTime(double seconds);

  int size() const { return static_cast<int>(parents_.size()); }
  bool moves() const { return moves_; }
  std::span<const Group> groups() const { return groups_; }
  const std::shared_ptr<const std::vector<Sprite>>& sprites() const { return sprites_; }
  // Infinite unless every body is a plain disc.
  float largestPlainRadius() const { return largestPlainRadius_; }

  std::span<const glm::vec2> positions() const {
    return std::span(*positions_).first(parents_.size());
  }
  // The same memory, for a draw list. `setTime` leaves it alone for as long as it is held.
  Buffer positionBuffer() const;
  // The point that a body circles.
  glm::vec2 center(int body) const {
    return parents_[body] < 0 ? glm::vec2(0) : positions()[parents_[body]];
  }
  float radius(int body) const { return std::abs((*sprites_)[body].radius); }
  glm::mat3 worldFromBody(int body) const;

  std::string name(int body) const;
  std::optional<int> find(std::string_view wanted) const;

  // The topmost body at a point, among those that are drawn before `below`.
  std::optional<int> pick(glm::vec2 worldPoint, int below = allPrimitives) const;

 private:
  // A coordinate system, in the world's terms. Angles are in turns.
  struct Frame {
    int parent = -1;
    double phase = 0;
    double rate = 0;
    float scale = 1;
  };

  void addFamily(const Body& body, const Frame& frame, std::vector<Sprite>& sprites);
  Color addGroup(Group group);
  Frame add(const Orbit& orbit, const Frame& frame, Color color, std::vector<Sprite>& sprites);

  std::uint64_t seed_;
  std::vector<Group> groups_;
  std::shared_ptr<const std::vector<Sprite>> sprites_;
  std::vector<int> parents_;
  std::vector<float> distances_;
  std::vector<float> phases_;
  std::vector<double> rates_;
  std::vector<double> spins_;
  std::shared_ptr<std::vector<glm::vec2>> positions_;
  std::optional<double> seconds_;
  bool moves_ = false;
  float largestPlainRadius_ = 0;
  // `find` starts here, since every frame asks it for the same selected body.
  mutable std::size_t lastFoundGroup_ = 0;
};

}  // namespace glassbox
