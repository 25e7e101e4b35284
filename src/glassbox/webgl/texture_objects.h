#pragma once

#include <map>

#include "glassbox/draw/texture.h"
#include "glassbox/webgl/vertex_objects.h"

namespace glassbox::webgl {

// What an internal format comes to, in the pipeline's terms.
struct Storage {
  enum class Channels : std::uint8_t { R = 1, Rg, Rgb, Rgba, Alpha, Luminance, LuminanceAlpha };

  TexelFormat format = TexelFormat::Rgba8;
  Channels channels = Channels::Rgba;
  bool hasStencil = false;
  // The extension without which it cannot be filtered linearly, if there is one.
  const char* filteringNeeds = nullptr;
};

inline constexpr double mostTextureBytes = 500e6;

// One mipmap level of one face.
struct Level {
  glm::ivec3 size{0};
  // Shared with recorded draws, and copied before a change. Null is all zeros.
  std::shared_ptr<Bytes> bytes{};
  // Why we do not have its texels, in words that follow "it reads".
  const char* unknown = nullptr;

  bool exists() const { return size.x > 0 && size.y > 0 && size.z > 0; }
};

// A texture's texels between one change and the next. A recorded draw keeps those that it read.
struct Texels {
  Storage storage;
  std::array<std::vector<Level>, 6> faces;
  // By generateMipmap, for the size that it has now.
  bool hasGeneratedMipmaps = false;
  // In the frame that is being recorded, these were made by drawing over those.
  std::shared_ptr<Texels> drawnOver;

  bool isTooLarge() const {
    const glm::dvec3 size(base().size);
    return size.x * size.y * size.z * static_cast<double>(bytesPerTexel(storage.format)) >
           mostTextureBytes;
  }
  const Level& base(int face = 0) const {
    static const Level none;
    return faces.at(face).empty() ? none : faces.at(face)[0];
  }
};

// What went wrong with a texture's last upload.
struct FailedUpload {
  enum class Kind { Refused, Blocked, NotLoaded, Threw };

  Kind kind = Kind::Refused;
  Refusal refusal{};
  // The picture's address, or the exception's message.
  std::string detail{};
};

struct SamplerState {
  Sampler sampler;
  bool compares = false;
  Comparison comparison = Comparison::LessOrEqual;
  // Such as TEXTURE_BASE_LEVEL, which the pipeline does not have.
  bool limitsLevels = false;
  int maxLevel = 1000;
  // The last texParameter, if GL refused it.
  std::optional<Refusal> refused{};
};

// A renderbuffer is one too, though no shader can read it.
struct TextureObject {
  int id = 0;
  // Empty until it is first bound.
  std::optional<Texture::Kind> kind{};
  std::shared_ptr<Texels> texels = std::make_shared<Texels>();
  SamplerState state{};
  bool wasAttached = false;
  // How many texStorage gave it, or 0.
  int fixedLevels = 0;
  Site filledAt = 0;
  std::optional<FailedUpload> failedUpload{};
  std::optional<Refusal> refusedMipmaps{};

  int faceCount() const { return kind == Texture::Kind::Cube ? 6 : 1; }
  // The texels, made safe to change.
  Texels& edit() {
    if (texels.use_count() > 1) texels = std::make_shared<Texels>(*texels);
    return *texels;
  }
};

struct AttachmentPoint {
  std::shared_ptr<TextureObject> texture;
  // A cube map's face, or a layer.
  int layer = 0;
  int level = 0;
  Site attachedAt = 0;
};

struct FramebufferObject {
  // By their GLenums, so the colours come first and in order.
  std::map<int, AttachmentPoint> points;
  // How many colour attachments drawBuffers has switched on.
  int drawBuffers = 1;
  // They are not the first so many in order, which is all that a DrawList can say.
  bool skipsBuffers = false;
  // Whether readBuffer has left the first colour attachment as the one that is copied from.
  bool readsFirst = true;
};

// Why a level's texels are not known. Those of the first two can be read back from the GPU.
inline constexpr char drawnEarlier[] = "a texture that was drawn in an earlier frame";
inline constexpr char fromPicture[] = "a picture that could not be read back from the GPU";
inline constexpr char compressed[] = "a compressed texture";
inline constexpr char tooLarge[] = "a texture of more than 500 MB";
inline constexpr char oddFormat[] = "a texture in a format that Glassbox does not read";

}  // namespace glassbox::webgl
