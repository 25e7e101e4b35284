#pragma once

#include "glassbox/capture/suspect.h"
#include "glassbox/webgl/context.h"

// One frame of somebody else's page: its DrawList, and where in the page each part came from.
namespace glassbox::capture {

struct DrawSource {
  Site site = 0;
  webgl::StateSites state{};
  // A place in `Capture::uniforms`, where one follows for each of its program's.
  int firstUniform = 0;
};

struct UniformSource {
  // One of our own views has no calls to record, and its scene sets every uniform.
  enum class Kind : std::uint8_t { Scene, Block, Call, Never };

  Kind kind = Kind::Never;
  Site setAt = 0;
};

struct AttributeSource {
  Site pointedAt = 0;
  Site filledAt = 0;
  // The list may have only a part of the page's buffer.
  int buffer = 0;
  std::size_t bufferSize = 0;
};

struct PassSource {
  // The call that cleared it, such as "clear" or "resize".
  std::string_view clearCall{};
  Site clearedAt = 0;
  Site depthChosenAt = 0;
  // The page read pixels from the canvas before the next pass began.
  bool isRead = false;
};

// A texture that the frame needs, and that only the GPU has.
struct WantedTexture {
  int id = 0;
  int face = 0;
  bool isCube = false;
  bool isFloat = false;
  glm::ivec2 size{0};
};

// What the page's shell knows, and the calls do not say.
struct PageFacts {
  // The first that nothing caught.
  std::string exception{};
  Site exceptionAt = 0;
  // Pictures that it asked for are still on their way.
  bool isLoading = false;
  // One that did not come, and whether that was because the page is on disk.
  std::string failedPicture{};
  Site failedPictureAt = 0;
  bool isFailedPictureBlocked = false;
  // The canvas is in the page, for a person to see.
  bool isShown = true;
  glm::vec3 backdrop{1};
  // Whether every pixel that the GPU drew has one colour. Nothing if that is not known.
  std::optional<bool> isFlat{};
  // An earlier frame had more than one colour.
  bool hasShownPicture = false;
  // Somebody has clicked or typed, so the picture may be as they asked for it.
  bool hasHadInput = false;
  // It uses requestAnimationFrame, so another frame may well follow.
  bool isAnimated = false;
  // A timer that it set as it started is still to go off.
  bool awaitsTimer = false;
  // It listens for clicks on the canvas, and so may be waiting for one.
  bool listensOnCanvas = false;
};

struct Capture {
  const webgl::Names* names = nullptr;
  PageFacts page{};

  // Each of these has an entry for each of the list's.
  std::vector<DrawSource> draws{};
  std::vector<AttributeSource> attributes{};
  std::vector<PassSource> passes{};
  std::vector<UniformSource> uniforms{};

  std::vector<Suspect> suspects{};
  // The frame passed a limit, and the list has only its start.
  bool isCutOff = false;
  // It is drawn over what earlier frames left on the canvas, which the list does not have.
  bool startsOnOldPicture = false;
  // The page reads a render target back and leaves its canvas alone, so it may mean to show
  // nothing.
  bool onlyComputes = false;
  bool usesFeedback = false;

  std::vector<WantedTexture> wanted{};
  // It has drawn over something that it read, so only a later frame can be known whole.
  bool needsAnotherFrame = false;
};

struct CapturedFrame {
  DrawList list;
  Capture capture;
};

}  // namespace glassbox::capture
