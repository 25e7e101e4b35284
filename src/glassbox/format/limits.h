#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "glassbox/base/page_memory.h"
#include "glassbox/format/fields.h"

namespace glassbox {

// How much of something one scene may have. One that asks for too much is refused before it is
// built.
class Limit {
 public:
  Limit(std::int64_t most, std::string_view what) : most_(most), what_(what) {}

  // Reports, at `field`, the one that is too many. An amount below 0 gives some back.
  void add(std::int64_t amount, const Field& field) {
    used_ += amount;
    if (used_ <= most_ || std::exchange(exceeded_, true) || isSilent) return;
    field.fail("The scene has more than " + grouped(most_) + " " + std::string(what_) +
               ", which is the limit.");
  }

  // Once it has been, it stays so.
  bool exceeded() const { return exceeded_; }

  bool isSilent = false;

 private:
  std::int64_t most_;
  std::string_view what_;
  std::int64_t used_ = 0;
  bool exceeded_ = false;
};

inline constexpr int mostBodies = 2'000'000;
inline constexpr int mostNodes = 100'000;
inline constexpr int mostInstances = 1'000'000;
inline constexpr int mostLights = 8;
inline constexpr int mostCameras = 9;
inline constexpr int mostPasses = 16;
inline constexpr int longestPassSide = 4096;
inline constexpr int mostMarks = 500;
inline constexpr int mostPlacesOfALine = 1000;
inline constexpr int mostGridSquares = 128;
inline constexpr int mostSampledPixels = 4096;
inline constexpr int mostTextPictures = 100;

struct SceneLimits {
  Limit bodies{mostBodies, "bodies"};
  Limit shapes{4'000'000, "shapes, counting each member of a belt"};
  Limit corners{500'000, "corners of polygons"};
  Limit nodes{mostNodes, "objects or coordinate systems"};
  Limit vertices{12'000'000, "vertices in its meshes"};
  Limit instances{mostInstances, "instances"};
  Limit instancedVertices{100'000'000, "vertices in all its instances"};
  Limit rasterised{30'000'000, "pixels times triangles in its rasterised meshes"};
  Limit restyled{200'000, R"(objects in passes that have "shaders", "uniforms" or "bind")"};
  Limit parts{200'000, "parts of models"};
  Limit settings{2'000'000, "numbers in the uniforms of its objects"};

  PageMemory memory{};

  // Reading stops as soon as this is true.
  bool anyExceeded() const {
    return std::any_of(all.begin(), all.end(), [this](auto it) { return (this->*it).exceeded(); });
  }

  void setSilent(bool isSilent) {
    for (const auto each : all) (this->*each).isSilent = isSilent;
  }

  // False, once that has been reported, if the page has no room for so many more bytes.
  bool hasRoomFor(std::size_t bytes, const Field& field) const {
    const bool fits = memory.allows(0, bytes);
    if (!fits) field.fail(std::string(PageMemory::refusal));
    return fits;
  }

 private:
  static constexpr std::array all{&SceneLimits::bodies,
                                  &SceneLimits::shapes,
                                  &SceneLimits::corners,
                                  &SceneLimits::nodes,
                                  &SceneLimits::vertices,
                                  &SceneLimits::instances,
                                  &SceneLimits::instancedVertices,
                                  &SceneLimits::rasterised,
                                  &SceneLimits::restyled,
                                  &SceneLimits::parts,
                                  &SceneLimits::settings};
};

}  // namespace glassbox
