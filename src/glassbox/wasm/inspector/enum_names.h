#pragma once

#include "glassbox/capture/capture.h"
#include "glassbox/inspect/disagreement.h"
#include "glassbox/inspect/hazards.h"
#include "glassbox/inspect/primitive_fates.h"

// The names by which enums cross to TypeScript, as in wasm/engine/enum_names.h.
namespace glassbox::inspect {

inline const char* nameOf(Outcome value) {
  switch (value) {
    case Outcome::Shown:
      return "shown";
    case Outcome::Culled:
      return "culled";
    case Outcome::Discarded:
      return "discarded";
    case Outcome::Stencil:
      return "stencil";
    case Outcome::Depth:
      return "depth";
    case Outcome::Overdrawn:
      return "overdrawn";
    case Outcome::Blended:
      return "blended";
  }
  return "";
}

inline const char* nameOf(Cause value) {
  switch (value) {
    case Cause::NotFinite:
      return "not-finite";
    case Cause::BehindCamera:
      return "behind-camera";
    case Cause::ClippedNear:
      return "clipped-near";
    case Cause::ClippedFar:
      return "clipped-far";
    case Cause::OutsideView:
      return "outside-view";
    case Cause::Degenerate:
      return "degenerate";
    case Cause::Culled:
      return "culled";
    case Cause::TooSmall:
      return "too-small";
    case Cause::NoOutput:
      return "no-output";
    case Cause::Discarded:
      return "discarded";
    case Cause::Hidden:
      return "hidden";
    case Cause::SameAsBackground:
      return "same-as-background";
  }
  return "";
}

inline const char* nameOf(capture::Slip value) {
  switch (value) {
    case capture::Slip::ShaderError:
      return "shader-error";
    case capture::Slip::NoProgram:
      return "no-program";
    case capture::Slip::NoDraw:
      return "no-draw";
    case capture::Slip::AttributeDisabled:
      return "attribute-disabled";
    case capture::Slip::AttributeWithoutBuffer:
      return "attribute-without-buffer";
    case capture::Slip::BufferTooSmall:
      return "buffer-too-small";
    case capture::Slip::Layout:
      return "layout";
    case capture::Slip::DataType:
      return "data-type";
    case capture::Slip::UniformUnset:
      return "uniform-unset";
    case capture::Slip::NotFinite:
      return "not-finite";
    case capture::Slip::TooSmall:
      return "too-small";
    case capture::Slip::TextureIncomplete:
      return "texture-incomplete";
    case capture::Slip::TextureBlocked:
      return "texture-blocked";
    case capture::Slip::EmptyViewport:
      return "empty-viewport";
    case capture::Slip::DepthTest:
      return "depth-test";
    case capture::Slip::Masked:
      return "masked";
    case capture::Slip::OffScreen:
      return "off-screen";
    case capture::Slip::ClearedAfter:
      return "cleared-after";
    case capture::Slip::GlError:
      return "gl-error";
    case capture::Slip::Unknown:
      return "unknown";
  }
  return "";
}

inline const char* nameOf(capture::UniformSource::Kind value) {
  switch (value) {
    case capture::UniformSource::Kind::Scene:
      return "scene";
    case capture::UniformSource::Kind::Block:
      return "block";
    case capture::UniformSource::Kind::Call:
      return "call";
    case capture::UniformSource::Kind::Never:
      return "never";
  }
  return "";
}

inline const char* nameOf(Hazard::Kind value) {
  switch (value) {
    case Hazard::Kind::NotFinite:
      return "not-finite";
    case Hazard::Kind::UndefinedResult:
      return "undefined-result";
    case Hazard::Kind::Uninitialised:
      return "uninitialised";
    case Hazard::Kind::OutOfRange:
      return "out-of-range";
  }
  return "";
}

inline const char* nameOf(Disagreement value) {
  switch (value) {
    case Disagreement::Overlay:
      return "overlay";
    case Disagreement::Edge:
      return "edge";
    case Disagreement::Hazard:
      return "hazard";
    case Disagreement::Rounding:
      return "rounding";
    case Disagreement::Mipmap:
      return "mipmap";
    case Disagreement::Unknown:
      return "unknown";
  }
  return "";
}

inline const char* nameOf(glsl::Storage value) {
  switch (value) {
    case glsl::Storage::Local:
      return "local";
    case glsl::Storage::Global:
      return "global";
    case glsl::Storage::Constant:
      return "constant";
    case glsl::Storage::Uniform:
      return "uniform";
    case glsl::Storage::Input:
      return "input";
    case glsl::Storage::Output:
      return "output";
    case glsl::Storage::Result:
      return "result";
  }
  return "";
}

}  // namespace glassbox::inspect
