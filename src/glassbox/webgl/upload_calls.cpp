// Giving textures and renderbuffers their sizes and their texels.
#include "glassbox/webgl/completeness.h"
#include "glassbox/webgl/reasons.h"
#include "glassbox/webgl/texture_targets.h"

namespace glassbox::webgl {
namespace {

constexpr int mostLevels = 16;
constexpr int longestSide = 1 << (mostLevels - 1);

// The recorder writes every form of texImage and texSubImage with the same arguments: the target,
// the level, the internal format, the corner, the size, the format, the type, and the data.
struct Upload {
  explicit Upload(const Call& call)
      : face(faceOfTarget(call.whole(0))),
        level(call.whole(1)),
        internalFormat(call.whole(2)),
        corner(call.whole(3), call.whole(4), call.whole(5)),
        layout{call.whole(9), call.whole(10), {call.whole(6), call.whole(7), call.whole(8)}},
        data(call.data(11)) {}

  int face;
  int level;
  int internalFormat;
  glm::ivec3 corner;
  PixelLayout layout;
  Data data;
};

bool isPossible(glm::ivec3 size, int level) {
  return level >= 0 && level < mostLevels && size == glm::clamp(size, 0, longestSide);
}

// For a new size or format. The other levels stay, and may no longer fit it.
Level& defineLevel(TextureObject& texture, int face, int level, glm::ivec3 size,
                   const std::optional<Storage>& storage) {
  Texels& texels = texture.edit();
  std::vector<Level>& levels = texels.faces.at(face);
  if (level >= std::ssize(levels)) levels.resize(level + 1);
  if (level == 0) {
    if (levels[0].size != size) texels.hasGeneratedMipmaps = false;
    texels.storage = storage.value_or(Storage());
  }
  texels.drawnOver = nullptr;
  return levels[level] = {size, nullptr, storage ? nullptr : oddFormat};
}

bool suitsType(std::string_view array, int type) {
  if (type == gl::unsignedByte) return array.starts_with("Uint8");
  return type != gl::floatType || array == "Float32Array";
}

Reason whyNotUploaded(const Context& context, const Call& call, const Upload& upload) {
  const std::string& kind = context.names[upload.data.kind];
  if (call.whole(0) == gl::textureCubeMap)
    return "a cube map is filled a face at a time, from `gl.TEXTURE_CUBE_MAP_POSITIVE_X` on";
  for (const std::size_t argument : {2, 9, 10}) {
    if (call.isUndefined(argument)) return isUndefined;
  }
  if (!isPossible(upload.layout.size, upload.level)) return "its size or its level is impossible";
  if (kind.ends_with("Array") && !suitsType(kind, upload.layout.type)) return wrongArrayType;
  if (kind.ends_with("Array") && upload.data.bytes.size() < upload.layout.bytesNeeded()) {
    PixelLayout tight = upload.layout;
    tight.unpacking.alignment = 1;
    return upload.data.bytes.size() < tight.bytesNeeded()
               ? "its array is too short for that width, height and format"
               : "each row must be padded to 4 bytes, unless "
                 "`gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1)` has been called";
  }
  return nullptr;
}

// The kind of the data is an array's; or "Pixels" for a picture that the recorder has decoded to
// RGBA, "Picture" for one that it has not, or "Buffer" for a pixel unpack buffer.
void writeUpload(const Context& context, const Storage& storage, Level& level, Upload upload) {
  const std::string& kind = context.names[upload.data.kind];
  if (kind.empty()) return;
  if (kind == "Pixels") upload.layout = {gl::rgba, gl::unsignedByte, upload.layout.size};
  const bool isReadable =
      upload.layout.bytesPerPixel() > 0 && storage.format != TexelFormat::Depth32F;
  if (kind == "Picture" || kind == "Buffer" || !isReadable ||
      upload.data.bytes.size() < upload.layout.bytesNeeded()) {
    level = {level.size, nullptr, isReadable ? fromPicture : oddFormat};
    return;
  }
  if (upload.layout.size == level.size && level.unknown != oddFormat) level.unknown = nullptr;
  if (level.unknown == nullptr)
    unpackInto(level, storage, upload.corner, upload.layout, upload.data.bytes);
}

template <bool IsPart>
Reason upload(Context& context, const Call& call, TextureObject& texture) {
  Upload given(call);
  given.layout.unpacking = context.unpacking;
  const glm::ivec3 size = given.layout.size;
  if (const Reason reason = whyNotUploaded(context, call, given)) return reason;
  if (IsPart) {
    const std::vector<Level>& levels = texture.texels->faces.at(given.face);
    // The pipeline makes such a level itself, by averaging.
    if (given.level >= std::ssize(levels) && texture.texels->hasGeneratedMipmaps) return nullptr;
    if (given.level >= std::ssize(levels) || !isPossible(given.corner, 0) ||
        glm::any(glm::greaterThan(given.corner + size, levels[given.level].size)))
      return "it does not fit inside the texture";
  } else if (!context.isWebGl2 && given.internalFormat != given.layout.format &&
             given.layout.type == gl::unsignedByte) {
    return "in WebGL 1 its two formats must be the same";
  } else if (texture.kind == Texture::Kind::Cube && size.x != size.y) {
    return "the faces of a cube map must be square";
  }
  if (call.wasRefused()) return unexplained;

  Level& level =
      IsPart ? texture.edit().faces.at(given.face)[given.level]
             : defineLevel(texture, given.face, given.level, size,
                           storageOf(given.internalFormat, given.layout.type, context.isWebGl2));
  texture.texels->drawnOver = nullptr;
  writeUpload(context, texture.texels->storage, level, given);
  return nullptr;
}

template <bool IsPart>
Reason texImage(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  if (const Reason reason = findBound(context, call, texture)) return reason;
  const Reason reason = upload<IsPart>(context, call, *texture);
  texture->failedUpload.reset();
  if (reason == nullptr) texture->filledAt = call.site;
  if (reason != nullptr)
    texture->failedUpload = {FailedUpload::Kind::Refused, context.refusalOf(call, reason)};
  return reason;
}

// The target, and then as text the picture's address or the exception's message.
template <FailedUpload::Kind Kind>
Reason uploadFailed(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  const FailedUpload failure{Kind, context.refusalOf(call, unexplained),
                             std::string(call.data(1).text())};
  if (findBound(context, call, texture) == nullptr) texture->failedUpload = failure;
  if (Kind == FailedUpload::Kind::Blocked) context.blockedUpload = failure;
  return nullptr;
}

// The target, how many levels, the internal format, and the size.
Reason texStorage(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  if (const Reason reason = findBound(context, call, texture)) return reason;
  const glm::ivec3 size(call.whole(3), call.whole(4), std::max(call.whole(5), 1));
  if (call.whole(1) < 1 || !isPossible(size, call.whole(1) - 1) || call.wasRefused())
    return unexplained;
  const glm::ivec3 halving(1, 1, texture->kind == Texture::Kind::Volume ? 1 : 0);
  for (int face = 0; face < texture->faceCount(); ++face) {
    for (int level = 0; level < call.whole(1); ++level) {
      defineLevel(*texture, face, level, glm::max(size >> (halving * level), 1),
                  storageOf(call.whole(2), 0, true));
    }
  }
  texture->fixedLevels = call.whole(1);
  texture->filledAt = call.site;
  return nullptr;
}

// The target, the level, the internal format, and the size; or for a part, only the first two.
template <bool IsPart>
Reason compressedTexImage(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  if (const Reason reason = findBound(context, call, texture)) return reason;
  const glm::ivec3 size(call.whole(3), call.whole(4), std::max(call.whole(5), 1));
  if (!isPossible(size, call.whole(1)) || call.wasRefused()) return unexplained;
  const int face = faceOfTarget(call.whole(0));
  if (!IsPart) defineLevel(*texture, face, call.whole(1), size, Storage());
  for (Level& each : texture->edit().faces.at(face)) each.unknown = compressed;
  return nullptr;
}

// The target, the level, the internal format or a corner, and a rectangle of the framebuffer.
template <bool IsPart>
Reason copyTexImage(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  if (const Reason reason = findBound(context, call, texture)) return reason;
  const bool isLayered = call.name.ends_with("3D");
  const std::size_t first = isLayered ? 5 : IsPart ? 4 : 3;
  const Region from{{call.whole(first), call.whole(first + 1)},
                    {call.whole(first + 2), call.whole(first + 3)}};
  if (!isPossible({from.size, 1}, call.whole(1)) || call.wasRefused()) return unexplained;
  const int face = faceOfTarget(call.whole(0));
  if (!IsPart) {
    defineLevel(*texture, face, call.whole(1), {from.size, 1},
                storageOf(call.whole(2), gl::unsignedByte, context.isWebGl2));
  }
  const AttachmentPoint to{context.textures[texture->id], isLayered ? call.whole(4) : face,
                           call.whole(1)};
  if (!to.texture || !sizeOf(to)) return unexplained;
  if (context.listener != nullptr)
    context.listener->copy(from, to,
                           IsPart ? glm::ivec2(call.whole(2), call.whole(3)) : glm::ivec2(0));
  noteDrawnInto(to, context.listener != nullptr);
  return nullptr;
}

void bindRenderbuffer(Context& context, const Call& call) {
  context.renderbuffer = context.textures[call.whole(1)];
  if (context.renderbuffer) context.renderbuffer->kind = Texture::Kind::Flat;
}

// The last three arguments are the internal format and the size.
Reason renderbufferStorage(Context& context, const Call& call) {
  const std::size_t first = call.name.ends_with("Multisample") ? 2 : 1;
  const glm::ivec3 size(call.whole(first + 1), call.whole(first + 2), 1);
  if (!context.renderbuffer) return "no renderbuffer is bound. Call `gl.bindRenderbuffer` first";
  if (!isPossible(size, 0) || call.wasRefused()) return unexplained;
  defineLevel(*context.renderbuffer, 0, 0, size,
              storageOf(call.whole(first), gl::unsignedByte, context.isWebGl2));
  return nullptr;
}

// The recorder has read a face's first level from the GPU: the texture, the face, and the data.
// Every recorded draw that shares these texels gets them too.
void readBack(Context& context, const Call& call) {
  const std::shared_ptr<TextureObject>& texture = context.textures[call.whole(0)];
  const int face = call.whole(1);
  if (!texture || face < 0 || face >= 6 || !texture->texels->base(face).exists()) return;
  Texels& texels = *texture->texels;
  Level& level = texels.faces.at(face)[0];
  const bool isFloat = texels.storage.format == TexelFormat::Rgba32F;
  const PixelLayout layout{gl::rgba, isFloat ? gl::floatType : gl::unsignedByte, level.size};
  if (call.data(2).bytes.size() != layout.bytesNeeded()) return;
  level.unknown = nullptr;
  unpackInto(level, texels.storage, glm::ivec3(0), layout, call.data(2).bytes);
}

constexpr auto uploadTable = std::to_array<CallKind>({
    {"texImage2D texImage3D", texImage<false>},
    {"texSubImage2D texSubImage3D", texImage<true>},
    {"texStorage2D texStorage3D", texStorage},
    {"compressedTexImage2D compressedTexImage3D", compressedTexImage<false>},
    {"compressedTexSubImage2D compressedTexSubImage3D", compressedTexImage<true>},
    {"copyTexImage2D", copyTexImage<false>},
    {"copyTexSubImage2D copyTexSubImage3D", copyTexImage<true>},
    {"bindRenderbuffer", unlessRefused<bindRenderbuffer>},
    {"renderbufferStorage renderbufferStorageMultisample", renderbufferStorage},
    {"uploadBlocked", uploadFailed<FailedUpload::Kind::Blocked>},
    {"uploadNotLoaded", uploadFailed<FailedUpload::Kind::NotLoaded>},
    {"uploadThrew", uploadFailed<FailedUpload::Kind::Threw>},
    {"readBack", unlessRefused<readBack>},
});

}  // namespace

std::span<const CallKind> uploadCalls() { return uploadTable; }

}  // namespace glassbox::webgl
