#include "glassbox/capture/texture_table.h"

#include "glassbox/capture/unknowns.h"
#include "glassbox/webgl/completeness.h"

namespace glassbox::capture {
namespace {

// The pipeline keeps its mipmaps for as long as a buffer's owner lasts. So each frame has an owner
// of its own, as the page's bytes may be changed in place once no frame holds them.
Buffer levelsOf(std::span<const webgl::Level> levels, TexelFormat format) {
  if (levels.size() == 1 && !levels[0].bytes) return {};
  if (levels.size() == 1) {
    return bufferWithin<std::uint8_t>(
        std::make_shared<std::shared_ptr<webgl::Bytes>>(levels[0].bytes), *levels[0].bytes);
  }
  webgl::Bytes joined;
  for (const auto& [size, bytes, unknown] : levels) {
    const std::size_t end = joined.size() + bytesPerTexel(format) * size.x * size.y * size.z;
    if (bytes) joined.insert(joined.end(), bytes->begin(), bytes->end());
    joined.resize(end);
  }
  return bufferOf(std::move(joined));
}

bool canBeReadBack(const webgl::TextureObject& texture, int face) {
  const char* unknown = texture.texels->base(face).unknown;
  const TexelFormat format = texture.texels->storage.format;
  return (unknown == webgl::drawnEarlier || unknown == webgl::fromPicture) &&
         texture.kind <= Texture::Kind::Cube && !texture.texels->isTooLarge() &&
         format != TexelFormat::Depth32F && format != TexelFormat::Rgba32I;
}

}  // namespace

TextureTable::~TextureTable() {
  for (const Entry& each : entries_) each.object->texels->drawnOver = nullptr;
}

Texture TextureTable::placeholderFor(const std::shared_ptr<webgl::TextureObject>& texture) {
  const std::shared_ptr<webgl::Texels>& texels =
      texture->texels->drawnOver ? texture->texels->drawnOver : texture->texels;
  const auto [known, isNew] = ids_.try_emplace(texels.get(), entries_.size() + 1);
  if (isNew) {
    entries_.push_back({texture, texels});
    bytesHeld_ += texels->base().bytes ? texels->base().bytes->size() : 0;
  }
  return {.size = texels->base().size, .id = known->second};
}

Texture TextureTable::textureOf(int id) const {
  const auto& [object, texels] = entries_[id - 1];
  const Texture::Kind kind = object->kind.value_or(Texture::Kind::Flat);
  const webgl::Storage& storage = texels->storage;
  if (texels->isTooLarge()) return {.kind = kind, .size = {1, 1, 1}, .id = id};
  const int given = texels->hasGeneratedMipmaps ? 1 : std::max(levelsInOrder(*texels, kind), 1);
  Texture texture{.kind = kind,
                  .format = storage.format,
                  .size = texels->base().size,
                  .levels = given,
                  // A texture with fewer levels is complete too, if it has been told of no more.
                  .generatesMipmaps = given < levelsDownToOne(texels->base().size, kind),
                  .id = id,
                  .channels = std::min(static_cast<int>(storage.channels), 4)};
  for (int face = 0; face < object->faceCount(); ++face) {
    const std::vector<webgl::Level>& levels = texels->faces.at(face);
    if (std::ssize(levels) >= given)
      texture.faces.at(face) = levelsOf(std::span(levels).first(given), storage.format);
  }
  return texture;
}

void TextureTable::finish(CapturedFrame& frame) const {
  std::vector<Texture> textures(1);
  UnknownTexels unknown;
  for (int id = 1; id <= std::ssize(entries_); ++id) {
    textures.push_back(textureOf(id));
    // No clear reaches this place, so it stays unknown.
    if (entries_[id - 1].texels->isTooLarge()) unknown[id][{-1, -1}] = webgl::tooLarge;
    for (int face = 0; face < 6; ++face) {
      const std::vector<webgl::Level>& levels = entries_[id - 1].texels->faces.at(face);
      for (int level = 0; level < std::min<int>(std::ssize(levels), textures[id].levels); ++level) {
        if (levels[level].unknown != nullptr) unknown[id][{face, level}] = levels[level].unknown;
      }
    }
  }
  const auto fill = [&textures](Texture& each) { each = textures[each.id]; };
  for (TextureUnit& unit : frame.list.textures) fill(unit.texture);
  for (Pass& pass : frame.list.passes) {
    for (Attachment& each : pass.target.colors) fill(each.texture);
    if (pass.target.depth) fill(pass.target.depth->texture);
    if (pass.copy) fill(pass.copy->to.texture);
  }
  want(spreadUnknowns(frame.list, std::move(unknown)), frame.capture);
}

void TextureTable::want(const std::set<int>& lacking, Capture& capture) const {
  for (const int id : lacking)
    capture.needsAnotherFrame |= entries_[id - 1].object->texels != entries_[id - 1].texels;
  std::set<int> listed;
  for (int id = 1; id <= std::ssize(entries_); ++id) {
    // Two targets may take turns, so the next frame may read any of them.
    const webgl::TextureObject& object = *entries_[id - 1].object;
    if ((!capture.needsAnotherFrame && !lacking.contains(id)) || !listed.insert(object.id).second)
      continue;
    for (int face = 0; face < object.faceCount(); ++face) {
      if (!canBeReadBack(object, face)) continue;
      capture.wanted.push_back({object.id, face, object.faceCount() == 6,
                                object.texels->storage.format == TexelFormat::Rgba32F,
                                object.texels->base(face).size});
    }
  }
}

}  // namespace glassbox::capture
