#include "glassbox/pipeline/sampling.h"

#include <algorithm>
#include <cmath>

#include "glassbox/interpreter/lanes.h"
#include "glassbox/pipeline/cube_map.h"
#include "glassbox/pipeline/fragment_tests.h"

namespace glassbox::pipeline {
namespace {

using glsl::TextureLookup;
using Kind = Texture::Kind;

// Rounded down, and safe for any float.
int texelAt(float coordinate) {
  return std::abs(coordinate) < 1e9F ? static_cast<int>(std::floor(coordinate)) : 0;
}

int wrapped(int texel, int size, Wrap wrap) {
  if (texel >= 0 && texel < size) return texel;
  if (wrap == Wrap::ClampToEdge) return std::clamp(texel, 0, size - 1);
  const int period = wrap == Wrap::Repeat ? size : 2 * size;
  const int within = (texel % period + period) % period;
  return within < size ? within : period - 1 - within;
}

class Sample {
 public:
  Sample(const TextureUnits::Unit& unit, const TextureLookup& lookup, SampleReport* report)
      : texture_(*unit.texture), sampler_(unit.sampler), lookup_(lookup), report_(report) {}

  Color filtered() {
    glm::vec3 perX = lookup_.perX;
    glm::vec3 perY = lookup_.perY;
    if (texture_.kind() == Kind::Cube) projectOntoFace(perX, perY);
    float detail = lookup_.level;
    if (lookup_.mode == TextureLookup::Mode::Gradient) {
      const glm::vec3 size(glm::vec2(texture_.size()), isVolume() ? texture_.size().z : 0);
      const float widest =
          std::max(glm::dot(perX * size, perX * size), glm::dot(perY * size, perY * size));
      detail += std::log2(widest) / 2;
    }
    const Filter filter = detail > 0 ? sampler_.minification : sampler_.magnification;
    if (report_ != nullptr)
      *report_ = {&texture_, face_, place_, detail, usesMipmaps(sampler_.minification), {}};

    const bool isLinear = filter == Filter::Linear || filter == Filter::LinearMipmapNearest ||
                          filter == Filter::LinearMipmapLinear;
    if (!usesMipmaps(filter)) return inLevel(0, isLinear, 1);
    const float level = std::min(detail, static_cast<float>(texture_.levels() - 1));
    if (filter == Filter::LinearMipmapNearest || filter == Filter::NearestMipmapNearest)
      return inLevel(-texelAt(0.5F - level), isLinear, 1);
    // Trilinear filtering: a mix of the two nearest levels.
    const int finer = texelAt(level);
    const float share = level - static_cast<float>(finer);
    const Color color = inLevel(finer, isLinear, 1 - share);
    return share > 0 ? color + inLevel(finer + 1, isLinear, share) : color;
  }

  // texelFetch(). WebGL gives 0 for a texel that is not there.
  Color fetched() {
    const int level = texelAt(lookup_.level);
    const glm::ivec3 place =
        glm::ivec3(texelAt(place_.x), texelAt(place_.y), texelAt(place_.z)) + lookup_.offset;
    if (report_ != nullptr) *report_ = {&texture_, 0, glm::vec3(0), lookup_.level, false, {}};
    if (level < 0 || level >= texture_.levels()) return Color(0);
    const glm::ivec3 size = texture_.level(0, level).size();
    if (report_ != nullptr) report_->place = (glm::vec3(place) + 0.5F) / glm::vec3(size);
    return place == glm::clamp(place, glm::ivec3(0), size - 1) ? texel(level, place, 1) : Color(0);
  }

 private:
  bool isVolume() const { return texture_.kind() == Kind::Volume; }

  void projectOntoFace(glm::vec3& perX, glm::vec3& perY) {
    face_ = faceToward(place_);
    const glm::vec3 ray = inFaceSpace(face_, place_);
    place_ = {(glm::vec2(ray) / ray.z + 1.0F) / 2.0F, 0};
    for (glm::vec3* gradient : {&perX, &perY}) {
      // The quotient rule.
      const glm::vec3 change = inFaceSpace(face_, *gradient);
      *gradient = (change * ray.z - ray * change.z) / (2 * ray.z * ray.z);
    }
  }

  Color inLevel(int level, bool isLinear, float weight) {
    // In texels. Their centres are at the halves.
    glm::vec3 at = place_ * glm::vec3(texture_.level(face_, level).size()) - (isLinear ? 0.5F : 0);
    // An array's layers are counted, and never mixed.
    if (!isVolume()) at.z = static_cast<float>(texelAt(place_.z + 0.5F));
    const glm::ivec3 low(texelAt(at.x), texelAt(at.y), texelAt(at.z));
    if (!isLinear) return texel(level, low + lookup_.offset, weight);

    // Bilinear filtering: each of the four texels around counts for more the nearer it is.
    const glm::vec3 share = saturated(Color(at - glm::vec3(low), 0));
    Color sum(0);
    for (int corner = 0; corner < (isVolume() ? 8 : 4); ++corner) {
      const glm::ivec3 step(corner % 2, corner / 2 % 2, corner / 4);
      const glm::vec3 nearness = glm::abs(glm::vec3(1 - step) - share);
      sum +=
          texel(level, low + step + lookup_.offset, weight * nearness.x * nearness.y * nearness.z);
    }
    return sum;
  }

  Color texel(int level, glm::ivec3 place, float weight) {
    const glm::ivec3 size = texture_.level(face_, level).size();
    int face = face_;
    if (texture_.kind() != Kind::Cube) {
      place = {wrapped(place.x, size.x, sampler_.wrapS), wrapped(place.y, size.y, sampler_.wrapT),
               wrapped(place.z, size.z, isVolume() ? sampler_.wrapR : Wrap::ClampToEdge)};
    } else if (place != glm::clamp(place, glm::ivec3(0), size - 1)) {
      // Past the edge of one face is the next.
      const glm::vec2 side(size);
      const glm::vec3 direction =
          fromFaceSpace(face, {(glm::vec2(place) + 0.5F) / side * 2.0F - 1.0F, 1});
      face = faceToward(direction);
      const glm::vec3 ray = inFaceSpace(face, direction);
      const glm::vec2 across = (glm::vec2(ray) / ray.z + 1.0F) / 2.0F * side;
      place =
          glm::clamp(glm::ivec3(texelAt(across.x), texelAt(across.y), 0), glm::ivec3(0), size - 1);
    }
    Color value = texture_.level(face, level).at(place);
    if (lookup_.sampler.isShadow) {
      // Percentage-closer filtering: the texels are compared first, and the answers are mixed.
      const Comparison test = sampler_.comparison.value_or(Comparison::LessOrEqual);
      value = Color(compare(test, std::clamp(lookup_.reference, 0.0F, 1.0F), value.r) ? 1 : 0);
    }
    if (report_ != nullptr) report_->texels.push_back({level, place, value, weight});
    // The bits of an integer must pass through untouched.
    return weight == 1 ? value : weight * value;
  }

  const Mipmaps& texture_;
  const Sampler& sampler_;
  const TextureLookup& lookup_;
  SampleReport* report_;
  int face_ = 0;
  glm::vec3 place_ = lookup_.at;
};

}  // namespace

glm::uvec4 TextureUnits::read(const TextureLookup& lookup, SampleReport* report) const {
  using glsl::bitCast;
  // The two enums list the four kinds in the same order.
  const auto unit = std::find_if(units.begin(), units.end(), [&lookup](const Unit& each) {
    return each.number == lookup.unit &&
           each.texture->kind() == static_cast<Kind>(lookup.sampler.shape);
  });
  const Mipmaps* texture = unit != units.end() ? unit->texture.get() : nullptr;
  if (texture == nullptr ||
      (usesMipmaps(unit->sampler.minification) && texture->levels() < texture->fullLevels()))
    return lookup.mode == TextureLookup::Mode::Size ? glm::uvec4(1)
                                                    : bitCast<glm::uvec4>(Color(0, 0, 0, 1));

  if (lookup.mode == TextureLookup::Mode::Size)
    return {texture->level(0, std::clamp(texelAt(lookup.level), 0, texture->levels() - 1)).size(),
            0};
  Sample sample(*unit, lookup, report);
  if (lookup.mode == TextureLookup::Mode::Fetch) return bitCast<glm::uvec4>(sample.fetched());
  // An object with no picture reads one white texel, at every one of its pixels.
  const bool isPlain = texture->size() == glm::ivec3(1) && texture->kind() != Kind::Cube &&
                       !lookup.sampler.isShadow && report == nullptr;
  return bitCast<glm::uvec4>(isPlain ? texture->level(0, 0).at(glm::ivec3(0)) : sample.filtered());
}

}  // namespace glassbox::pipeline
