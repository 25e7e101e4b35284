#pragma once

#include <map>

#include "glassbox/webgl/call.h"

namespace glassbox::capture {

using webgl::Site;

// What can be wrong with a page's calls. `Unknown` is something that we cannot follow.
enum class Slip {
  ShaderError,
  NoProgram,
  NoDraw,
  AttributeDisabled,
  AttributeWithoutBuffer,
  BufferTooSmall,
  Layout,
  DataType,
  UniformUnset,
  NotFinite,
  TooSmall,
  TextureIncomplete,
  TextureBlocked,
  EmptyViewport,
  DepthTest,
  Masked,
  OffScreen,
  ClearedAfter,
  GlError,
  Unknown,
};

// What it takes for a suspect to be an error.
enum class Proof {
  // It is one.
  None,
  // Mending it changes what the draw gives.
  MendingChanges,
  // The draw is lost or black, and mending it helps.
  MendingHelps,
  // It is never more than a note.
  Never,
};

// The input of a draw that an experiment gives a plausible value.
struct Mend {
  enum class Kind { Attribute, Uniform, Texture };

  Kind kind = Kind::Uniform;
  // An attribute's location; or a uniform's place among its program's.
  int index = 0;
  // Of an array of samplers.
  int element = 0;

  bool operator==(const Mend&) const = default;
};

// Something in the calls that looks wrong. diagnose/ finds out whether it harms the picture.
struct Suspect {
  Slip cause = Slip::GlError;
  // What it is about, such as an attribute's name. Two with one cause and subject are one slip.
  std::string subject;
  Site site = 0;
  // The cause, the evidence and the fix. Code is between backticks.
  std::string message;
  Proof proof = Proof::None;
  Mend mend{};
  // Those that it comes up in. There are none for a slip of the whole frame.
  std::vector<int> draws{};
  // The number of a texture that had no picture at the time; or `noTexture`, if none was bound.
  static constexpr int noTexture = -1;
  int emptyTexture = 0;
  // The texture's picture may still be on its way, so a black draw is no fault yet.
  bool awaitsPicture = false;
};

class Suspects {
 public:
  static constexpr int noDraw = -1;

  void add(int draw, Suspect suspect) {
    constexpr std::size_t mostKept = 500;
    errors += suspect.proof == Proof::None ? 1 : 0;
    const auto key = std::tuple(suspect.cause, suspect.proof, suspect.mend.index, suspect.subject);
    if (all.size() == mostKept && !places_.contains(key)) return;
    const auto [place, isNew] = places_.try_emplace(key, all.size());
    if (isNew) all.push_back(std::move(suspect));
    if (draw != noDraw) all[place->second].draws.push_back(draw);
  }

  // In the order that they came up.
  std::vector<Suspect> all;
  // How often one has been added that needs no proof.
  int errors = 0;

 private:
  std::map<std::tuple<Slip, Proof, int, std::string>, std::size_t> places_;
};

}  // namespace glassbox::capture
