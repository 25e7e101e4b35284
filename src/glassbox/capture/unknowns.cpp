#include "glassbox/capture/unknowns.h"

namespace glassbox::capture {
namespace {

std::pair<int, int> placeOf(const Attachment& attachment) {
  return {attachment.texture.kind == Texture::Kind::Cube ? attachment.layer : 0, attachment.level};
}

bool coversAll(Region region, const Target& target) {
  const Region whole{{0, 0}, target.size()};
  return region.overlap(whole).area() == whole.area();
}

// A post-processing pass does not clear, since its one square replaces every texel.
bool replacesAll(const Draw& draw, const Pass& pass) {
  return draw.range.mode >= Mode::Triangles && draw.range.count >= 3 && draw.range.count <= 6 &&
         !draw.isRefused && !draw.state.blend && glm::all(draw.state.colorMask) &&
         coversAll(pass.viewport, pass.target);
}

class Spread {
 public:
  Spread(DrawList& list, UnknownTexels unknown) : list_(list), unknown_(std::move(unknown)) {}

  std::set<int> lacking;

  void follow(const Pass& pass) {
    const Target& target = pass.target;
    const bool isWhole = !target.isCanvas() && (!pass.scissor || coversAll(*pass.scissor, target));
    if (isWhole && pass.clear.color && glm::all(pass.clear.colorMask)) setColors(target, nullptr);
    if (isWhole && pass.clear.depth && target.depth) set(*target.depth, nullptr);

    for (int i = pass.draws.first; i < pass.draws.first + pass.draws.count; ++i) {
      Draw& draw = list_.draws[i];
      if (draw.isRefused) continue;
      for (const TextureUnit& unit : draw.textures.of(list_.textures)) read(draw, unit.texture);
      const char* depth = target.depth && draw.state.depth ? reasonFor(*target.depth) : nullptr;
      const char* reason = draw.unknown != nullptr ? draw.unknown : depth;
      if (reason != nullptr || (isWhole && replacesAll(draw, pass))) setColors(target, reason);
      if (target.depth && draw.unknown != nullptr) set(*target.depth, draw.unknown);
      if (target.isCanvas() && draw.unknown != nullptr) onCanvas_ = draw.unknown;
    }

    if (!pass.copy) return;
    const char* reason = target.isCanvas() ? onCanvas_ : reasonFor(target.first());
    const Region written{pass.copy->at, pass.copy->from.size};
    if (reason != nullptr || coversAll(written, {{pass.copy->to}})) set(pass.copy->to, reason);
  }

 private:
  const char* reasonFor(const Attachment& attachment) {
    const auto& places = unknown_[attachment.texture.id];
    const auto found = places.find(placeOf(attachment));
    return found != places.end() ? found->second : nullptr;
  }

  void set(const Attachment& attachment, const char* reason) {
    auto& places = unknown_[attachment.texture.id];
    if (reason != nullptr) places[placeOf(attachment)] = reason;
    if (reason == nullptr) places.erase(placeOf(attachment));
  }

  void setColors(const Target& target, const char* reason) {
    for (const Attachment& each : target.colors) set(each, reason);
  }

  void read(Draw& draw, const Texture& texture) {
    const auto& places = unknown_[texture.id];
    if (places.empty()) return;
    lacking.insert(texture.id);
    if (draw.unknown != nullptr) return;
    draw.unknown = places.begin()->second;
    // A vertex shader that reads a texture may move its vertices by it.
    draw.isOnlyColorUnknown = draw.program->source.vertex.find("sampler") == std::string::npos;
  }

  DrawList& list_;
  UnknownTexels unknown_;
  const char* onCanvas_ = nullptr;
};

}  // namespace

std::set<int> spreadUnknowns(DrawList& list, UnknownTexels unknown) {
  Spread spread(list, std::move(unknown));
  for (const Pass& pass : list.passes) spread.follow(pass);
  return spread.lacking;
}

}  // namespace glassbox::capture
