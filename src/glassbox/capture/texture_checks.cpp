// Whether each sampler has a texture that GL will let it read.
#include <algorithm>

#include "glassbox/capture/checks.h"
#include "glassbox/capture/samplers.h"
#include "glassbox/webgl/completeness.h"

namespace glassbox::capture {
namespace {

using webgl::FailedUpload;
using webgl::Incomplete;

constexpr const char* serveIt =
    "Serve the folder, as with `python3 -m http.server`. A picture from another site needs "
    "`image.crossOrigin = \"anonymous\"`, and that site must allow it.";

void blameUpload(const webgl::Names& names, const FailedUpload& failure, Suspect& suspect) {
  const std::string place = at(names, failure.refusal.site);
  suspect.site = failure.refusal.site;
  if (failure.kind == FailedUpload::Kind::Blocked) {
    suspect.cause = Slip::TextureBlocked;
    suspect.message =
        concatenated({"The browser did not let WebGL read ", code(failure.detail), place,
                      ", because the page is opened from disk, or the picture is from "
                      "another site. ",
                      serveIt});
  } else if (failure.kind == FailedUpload::Kind::NotLoaded) {
    suspect.message += concatenated({" The picture was uploaded", place,
                                     " before it had loaded. Upload it in its `onload` handler."});
  } else if (failure.kind == FailedUpload::Kind::Threw) {
    suspect.message += concatenated({" The upload", place, " threw ", code(failure.detail), "."});
  } else {
    suspect.message += " " + wordsFor(names, failure.refusal);
  }
}

std::string wordsForIncomplete(const DrawCheck& check, const webgl::TextureObject& texture,
                               Incomplete why) {
  const glm::ivec3 size = texture.texels->base().size;
  const std::string itsTexture = "Its texture, filled" + check.at(texture.filledAt);
  switch (why) {
    case Incomplete::NoImage:
      return "Its texture has no picture.";
    case Incomplete::MissingFace:
      return "Its cube map does not have all six faces, at one size.";
    case Incomplete::NotPowerOfTwo:
      return concatenated(
          {itsTexture, ", is ", sizeInWords(size),
           ", and WebGL 1 can neither repeat nor mipmap one whose sides are not powers of two. Set "
           "both wraps to `gl.CLAMP_TO_EDGE` and TEXTURE_MIN_FILTER to `gl.LINEAR`, or resize "
           "it."});
    case Incomplete::NoMipmaps:
      return itsTexture +
             ", has no mipmaps, and its TEXTURE_MIN_FILTER needs them, as the default does. Call "
             "`gl.generateMipmap` after the upload, or set that filter to `gl.LINEAR`.";
    case Incomplete::NotFilterable:
      break;
  }
  const char* extension = texture.texels->storage.filteringNeeds;
  return concatenated({itsTexture, ", has a format that cannot be filtered",
                       extension != nullptr ? " without the extension " + code(extension) : "",
                       ". Set both of its filters to `gl.NEAREST`."});
}

// A unit that has a texture with a picture, and that none of the draw's samplers reads.
std::optional<int> unreadUnit(const DrawCheck& check, std::span<const SamplerUse> samplers,
                              Texture::Kind kind) {
  for (int unit = 0; unit < std::ssize(check.context.units); ++unit) {
    const webgl::TextureObject* texture = check.context.textureAt(unit, kind);
    if (texture != nullptr && texture->texels->base().exists() &&
        std::none_of(samplers.begin(), samplers.end(),
                     [unit](const SamplerUse& each) { return each.unit == unit; }))
      return unit;
  }
  return std::nullopt;
}

void blameUnit(const DrawCheck& check, const SamplerUse& sampler, std::optional<int> unread,
               Suspect& suspect) {
  const webgl::UniformState& state = check.program().uniforms[sampler.uniform];
  suspect.message +=
      concatenated({"It reads unit ", grouped(sampler.unit), ", which has no texture. "});
  if (state.refused) {
    suspect.site = state.refused->site;
    suspect.message += wordsFor(check.context.names, *state.refused);
  } else if (unread) {
    if (state.isSet) suspect.site = state.setAt;
    suspect.message += concatenated(
        {"There is one on unit ", grouped(*unread), ". Give `gl.uniform1i`", check.at(state.setAt),
         " the same unit as `gl.activeTexture` has when the texture is bound."});
  } else {
    suspect.emptyTexture = Suspect::noTexture;
    suspect.message += concatenated({"Call `gl.bindTexture` before ", check.theDraw(), "."});
  }
}

void checkSampler(const DrawCheck& check, std::span<const SamplerUse> all,
                  const SamplerUse& sampler) {
  const webgl::Context& context = check.context;
  const std::string name = code(check.program().linked->uniforms[sampler.uniform].name);
  const webgl::TextureObject* texture = sampler.texture;
  const std::optional<Incomplete> why =
      texture != nullptr
          ? whyIncomplete(context, *texture, context.samplerAt(sampler.unit, *texture))
          : std::nullopt;
  const bool isShared = std::count_if(all.begin(), all.end(), [&](const SamplerUse& each) {
                          return each.unit == sampler.unit;
                        }) > 1;
  const bool isStray = isShared && !check.program().uniforms[sampler.uniform].isSet;
  const webgl::Level base = texture != nullptr ? texture->texels->base() : webgl::Level();
  const bool isBlank = texture != nullptr && !texture->wasAttached && !base.bytes &&
                       base.unknown == nullptr && base.size.x > 1;
  if (texture != nullptr && !why && !texture->failedUpload && !isStray && !isBlank) return;

  Suspect suspect{Slip::TextureIncomplete, name,
                  check.call.site,         name + " gives black. ",
                  Proof::MendingChanges,   {Mend::Kind::Texture, sampler.uniform, sampler.element}};
  const std::optional<int> unread = unreadUnit(check, all, sampler.kind);
  if (texture == nullptr) {
    blameUnit(check, sampler, unread, suspect);
  } else if (why) {
    suspect.message += wordsForIncomplete(check, *texture, *why);
    const bool isEmpty = why == Incomplete::NoImage || why == Incomplete::MissingFace;
    if (isEmpty) suspect.emptyTexture = texture->id;
    if (!isEmpty && texture->filledAt != 0) suspect.site = texture->filledAt;
    const auto& refused = texture->state.refused ? texture->state.refused : texture->refusedMipmaps;
    if (refused && (why == Incomplete::NoMipmaps || (!isEmpty && texture->state.refused))) {
      suspect.site = refused->site;
      suspect.message += " " + wordsFor(context.names, *refused);
    }
  } else if (texture->failedUpload) {
    suspect.message = name + " still has the picture from before an upload that failed.";
    blameUpload(context.names, *texture->failedUpload, suspect);
  } else if (isBlank) {
    suspect.cause = context.framebuffers.begin() != context.framebuffers.end()
                        ? Slip::OffScreen
                        : Slip::TextureIncomplete;
    suspect.site = texture->filledAt;
    suspect.message += concatenated({"Its texture was given a size", check.at(texture->filledAt),
                                     " but no texels, and nothing draws into it. To make it a "
                                     "render target, attach it with `gl.framebufferTexture2D`."});
  } else if (unread) {
    suspect.cause = Slip::UniformUnset;
    suspect.message = concatenated({name,
                                    " is never set, so it reads unit 0, as another sampler "
                                    "does, and nothing reads the texture on unit ",
                                    grouped(*unread), ". Set it with `gl.uniform1i` before ",
                                    check.theDraw(), "."});
  } else {
    return;
  }
  check.suspect(std::move(suspect));
}

bool drawsInto(const webgl::Context& context, const webgl::TextureObject* texture) {
  return context.drawFramebuffer &&
         std::any_of(context.drawFramebuffer->points.begin(), context.drawFramebuffer->points.end(),
                     [texture](const auto& each) {
                       return each.second.texture.get() == texture && each.second.level == 0;
                     });
}

}  // namespace

bool checkTextures(const DrawCheck& check) {
  const std::vector<SamplerUse> samplers = samplersOf(check.context);
  for (const SamplerUse& each : samplers) {
    if (check.call.error == 0 || !drawsInto(check.context, each.texture) ||
        each.texture->state.limitsLevels)
      continue;
    const Site bound = check.context.state.sites.framebuffer;
    check.suspect({Slip::OffScreen, "loop", check.call.site,
                   concatenated({"GL refuses ", check.theDraw(),
                                 ", because it reads the very texture "
                                 "that it draws into. The framebuffer from `gl.bindFramebuffer`",
                                 check.at(bound),
                                 " is still bound. To draw on the canvas, call "
                                 "`gl.bindFramebuffer(gl.FRAMEBUFFER, null)` first."})});
    return false;
  }
  for (const SamplerUse& each : samplers) checkSampler(check, samplers, each);
  return true;
}

void explainEmptyTextures(const webgl::Context& context, const PageFacts& page,
                          Suspects& suspects) {
  for (Suspect& suspect : suspects.all) {
    const bool isAboutTexture = suspect.cause == Slip::TextureIncomplete;
    const std::shared_ptr<webgl::TextureObject>& texture = context.textures[suspect.emptyTexture];
    if (texture && texture->failedUpload) {
      blameUpload(context.names, *texture->failedUpload, suspect);
    } else if (isAboutTexture &&
               (page.isLoading || (page.awaitsTimer && suspect.emptyTexture != 0))) {
      suspect.proof = Proof::Never;
      suspect.awaitsPicture = true;
      suspect.message += " The page may still be waiting for a picture, so that may change.";
    } else if (texture && texture->texels->base().exists() && hasEveryFace(*texture)) {
      suspect.awaitsPicture = page.isAnimated;
      if (suspect.awaitsPicture) suspect.proof = Proof::Never;
      suspect.message +=
          concatenated({" One came later", at(context.names, texture->filledAt),
                        ", but the page has not drawn since. Draw again after that."});
    } else if (suspect.emptyTexture != 0 && !page.failedPicture.empty()) {
      suspect.site = page.failedPictureAt;
      suspect.message +=
          concatenated({" ", code(page.failedPicture), " did not load. Check its name",
                        at(context.names, page.failedPictureAt), "."});
    } else if (texture) {
      suspect.message += " Give it one with `gl.texImage2D`, while it is the one bound.";
    }
  }
  // The page may be showing a stand-in, or nothing, for a picture that it was not allowed.
  Suspect blocked{Slip::TextureBlocked, "", page.failedPictureAt, ""};
  if (context.blockedUpload) {
    blameUpload(context.names, *context.blockedUpload, blocked);
  } else if (page.isFailedPictureBlocked && context.textures.begin() != context.textures.end()) {
    blocked.message =
        concatenated({"The browser did not load ", code(page.failedPicture), ", which is asked for",
                      at(context.names, page.failedPictureAt),
                      ", because a page that is opened from disk may not read "
                      "pictures. Serve the folder, as with `python3 -m http.server`."});
  } else {
    return;
  }
  std::erase_if(suspects.all, [&](const Suspect& each) {
    const bool lacksPicture = each.emptyTexture != 0 || each.site == blocked.site;
    if (!lacksPicture && each.cause != Slip::TextureBlocked) return false;
    blocked.draws.insert(blocked.draws.end(), each.draws.begin(), each.draws.end());
    return true;
  });
  suspects.all.insert(suspects.all.begin(), blocked);
}

}  // namespace glassbox::capture
