#pragma once

#include <cstdint>
#include <string_view>

#include "glassbox/format/fields.h"

namespace glassbox {

// How much of something one scene may have. All the views on a page share 2 GB of memory and would
// all stop if it ran out, so a scene that asks for too much is refused before it is built.
class Allowance {
 public:
  Allowance(std::int64_t most, std::string_view what) : most_(most), what_(what) {}

  // Reports, at `field`, the one that is too many.
  void spend(std::int64_t amount, const Field& field) {
    if (!spent() && used_ + amount > most_) {
      field.fail("The scene has more than " + grouped(most_) + " " + std::string(what_) +
                 ", which is the limit.");
    }
    used_ += amount;
  }

  bool spent() const { return used_ > most_; }

 private:
  std::int64_t most_;
  std::string_view what_;
  std::int64_t used_ = 0;
};

inline constexpr int mostBodies = 2'000'000;

struct Allowances {
  Allowance bodies{mostBodies, "bodies"};
  Allowance shapes{4'000'000, "shapes, counting each member of a belt"};
  Allowance corners{500'000, "corners of polygons"};
  Allowance nodes{100'000, "objects or coordinate systems"};
  Allowance vertices{12'000'000, "vertices in its meshes"};
  Allowance settings{2'000'000, "numbers in the uniforms of its objects"};

  // Then reading stops.
  bool anySpent() const {
    return bodies.spent() || shapes.spent() || corners.spent() || nodes.spent() ||
           vertices.spent() || settings.spent();
  }
};

}  // namespace glassbox
