#pragma once

#include "glassbox/webgl/context.h"

// GL's rules for when a texture can be sampled, and a framebuffer drawn into.
namespace glassbox::webgl {

// A shader reads an incomplete texture as opaque black.
enum class Incomplete { NoImage, MissingFace, NotPowerOfTwo, NoMipmaps, NotFilterable };

std::optional<Incomplete> whyIncomplete(const Context& context, const TextureObject& texture,
                                        const SamplerState& state);

bool hasEveryFace(const TextureObject& texture);
bool hasPowerOfTwoSides(const TextureObject& texture);
// How many levels there are from the first on, each half the size of the one before.
int levelsInOrder(const Texels& texels, Texture::Kind kind);

// Nothing if that level of the texture has no size.
std::optional<glm::ivec2> sizeOf(const AttachmentPoint& point);

// In words that follow "because". Null if it is complete.
Reason whyIncomplete(const FramebufferObject& framebuffer);

}  // namespace glassbox::webgl
