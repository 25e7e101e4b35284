#include "glassbox/pipeline/framebuffer.h"

namespace glassbox::pipeline {
namespace {

bool isCube(const Attachment& attachment) { return attachment.texture.kind == Texture::Kind::Cube; }
int faceOf(const Attachment& attachment) { return isCube(attachment) ? attachment.layer : 0; }
int layerOf(const Attachment& attachment) { return isCube(attachment) ? 0 : attachment.layer; }
int stencilId(const Target& target) { return target.depth ? target.depth->texture.id : 0; }

Color keptBy(const Attachment& attachment, Color color) {
  for (int i = attachment.texture.channels; i < 4; ++i) color[i] = i == 3 ? 1 : 0;
  return color;
}

}  // namespace

Framebuffer Framebuffer::forCanvas(const DrawingBuffer& canvas, Region region) {
  return {region,
          {Surface(TexelFormat::Rgba8, {region.size, 1})},
          std::vector<float>(canvas.hasDepth ? region.area() : 0, 1),
          std::vector<std::uint8_t>(canvas.hasStencil ? region.area() : 0),
          canvas.hasAlpha};
}

Color Framebuffer::colorAt(glm::ivec2 pixel, std::size_t buffer) const {
  const Color color = colors[buffer].at({pixel - region.corner, 0});
  return hasAlpha ? color : Color(glm::vec3(color), 1);
}

void Framebuffer::setColor(glm::ivec2 pixel, Color color, std::size_t buffer) {
  colors[buffer].set({pixel - region.corner, 0}, color);
}

void Framebuffer::clear(const Clear& values, Region area) {
  const bool isMasked = values.colorMask != glm::bvec4(true);
  area.overlap(region).forEachPixel([&](glm::ivec2 pixel) {
    for (std::size_t i = 0; values.color && i < colors.size(); ++i)
      setColor(
          pixel,
          isMasked ? glm::mix(colorAt(pixel, i), *values.color, values.colorMask) : *values.color,
          i);
    if (values.depth && !depths.empty()) *depthAt(pixel) = *values.depth;
    if (values.stencil && !stencils.empty()) *stencilAt(pixel) = *values.stencil;
  });
}

std::shared_ptr<const Mipmaps> RenderTargets::find(const Texture& texture) const {
  const auto found = textures_.find(texture.id);
  return texture.id != 0 && found != textures_.end() ? found->second : nullptr;
}

Framebuffer RenderTargets::load(const Target& target) const {
  Framebuffer loaded{{{0, 0}, target.size()}};
  // A texture that is new and was given no texels starts as the Framebuffer's own buffer does.
  const auto readFrom = [&](const Attachment& attachment, auto put) {
    std::shared_ptr<const Mipmaps> texture = find(attachment.texture);
    if (!texture && !attachment.texture.faces[0].bytes) return;
    if (!texture) texture = std::make_shared<Mipmaps>(attachment.texture);
    const Surface& surface = texture->level(faceOf(attachment), attachment.level);
    loaded.region.overlap({{0, 0}, surface.size()}).forEachPixel([&](glm::ivec2 pixel) {
      put(pixel, surface.at({pixel, layerOf(attachment)}));
    });
  };
  for (const Attachment& each : target.colors) {
    Surface& own =
        loaded.colors.emplace_back(each.texture.format, glm::ivec3(loaded.region.size, 1));
    readFrom(each, [&own](glm::ivec2 pixel, Color color) { own.set({pixel, 0}, color); });
  }
  if (target.depth) {
    loaded.depths.assign(loaded.region.area(), 1);
    readFrom(*target.depth,
             [&loaded](glm::ivec2 pixel, Color depth) { *loaded.depthAt(pixel) = depth.r; });
  }
  if (target.hasStencil) {
    if (const auto kept = stencils_.find(stencilId(target)); kept != stencils_.end())
      loaded.stencils = *kept->second;
    loaded.stencils.resize(loaded.region.area());
  }
  return loaded;
}

template <typename Change>
void RenderTargets::edit(const Attachment& attachment, Change change) {
  const std::shared_ptr<const Mipmaps> before = find(attachment.texture);
  const auto after = std::make_shared<Mipmaps>(before ? *before : Mipmaps(attachment.texture));
  Surface surface = after->level(faceOf(attachment), attachment.level);
  change(surface, layerOf(attachment));
  after->replace(faceOf(attachment), attachment.level, std::move(surface));
  textures_[attachment.texture.id] = after;
}

void RenderTargets::store(const Target& target, const Framebuffer& drawn) {
  const auto writeTo = [&](const Attachment& attachment, auto get) {
    edit(attachment, [&](Surface& surface, int layer) {
      drawn.region.overlap({{0, 0}, surface.size()}).forEachPixel([&](glm::ivec2 pixel) {
        surface.set({pixel, layer}, keptBy(attachment, get(pixel)));
      });
    });
  };
  for (std::size_t i = 0; i < target.colors.size(); ++i)
    writeTo(target.colors[i], [&](glm::ivec2 pixel) { return drawn.colorAt(pixel, i); });
  if (target.depth)
    writeTo(*target.depth,
            [&](glm::ivec2 pixel) { return Color(drawn.depths[drawn.indexOf(pixel)]); });
  if (target.hasStencil)
    stencils_[stencilId(target)] = std::make_shared<std::vector<std::uint8_t>>(drawn.stencils);
}

void RenderTargets::copy(const Framebuffer& from, const Copy& copy) {
  if (from.colors.empty()) return;
  edit(copy.to, [&](Surface& surface, int layer) {
    const glm::ivec2 shift = copy.at - copy.from.corner;
    copy.from.overlap(from.region)
        .overlap({-shift, surface.size()})
        .forEachPixel([&](glm::ivec2 pixel) {
          surface.set({pixel + shift, layer}, keptBy(copy.to, from.colorAt(pixel)));
        });
  });
}

}  // namespace glassbox::pipeline
