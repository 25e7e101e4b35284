#include "glassbox/capture/burst.h"

#include <cstring>

#include "glassbox/base/text.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::capture {
namespace {

std::size_t keysOf(std::string_view name) {
  const bool isConstant =
      name.starts_with("vertexAttrib") && name.find_first_of("1234") != name.npos;
  if ((name.starts_with("uniform") && name != "uniformBlockBinding") || isConstant ||
      name == "vertexAttribPointer")
    return 1;
  if (isAmong(name, "viewport scissor clearColor blendColor drawArrays drawElements")) return 0;
  // Before their data come its place and its length.
  if (name == "bufferData" || name == "bufferSubData") return 4;
  return 13;
}

}  // namespace

Outliner::Outliner(std::span<const webgl::CallKind> calls) {
  for (const webgl::CallKind& each : calls) {
    const std::string_view name = each.names;
    const bool draws = (name.starts_with("draw") && !name.starts_with("drawBuffers")) ||
                       name.starts_with("multiDraw") || name == "blitFramebuffer";
    kinds_.push_back({draws                                                ? Role::Draw
                      : name == "clear" || name.starts_with("clearBuffer") ? Role::Clear
                      : name == "resize"                                   ? Role::Resize
                      : name == "bindFramebuffer"                          ? Role::BindFramebuffer
                      : name == "deleteFramebuffer"                        ? Role::DeleteFramebuffer
                      : name == "enable"                                   ? Role::Enable
                      : name == "disable"                                  ? Role::Disable
                      : name == "copyBufferSubData"                        ? Role::Copy
                                                                           : Role::None,
                      keysOf(name)});
  }
}

// This runs for every frame of a steady page, and nothing else does.
bool Outliner::isRepeat(const Burst& burst) const {
  if (burst.words.size() != length_) return false;
  std::uint64_t differences = 0;
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    // By their bits, so that NaN is equal to itself.
    std::uint64_t here = 0;
    std::uint64_t before = 0;
    std::memcpy(&here, &burst.words[keyPlaces_[i]], sizeof here);
    std::memcpy(&before, &keys_[i], sizeof before);
    differences |= here ^ before;
  }
  return differences == 0;
}

void Outliner::follow(Role role, const webgl::Call& call) {
  namespace gl = webgl::gl;
  if (role == Role::BindFramebuffer && call.whole(0) != gl::readFramebuffer)
    framebuffer_ = call.whole(1);
  if (role == Role::DeleteFramebuffer && call.whole(0) == framebuffer_) framebuffer_ = 0;
  if ((role == Role::Enable || role == Role::Disable) && call.whole(0) == gl::scissorTest)
    scissors_ = role == Role::Enable;
  // What it copies may be what the last one wrote, so no later burst can stand in for this.
  if (role == Role::Copy) length_ = SIZE_MAX;
  if (role > Role::Resize) return;

  last_.paints = true;
  if (framebuffer_ != 0 && role != Role::Resize) return;
  const bool clearsColor = call.arguments.size() == 1 && (call.whole(0) & gl::colorBufferBit) != 0;
  last_.wipes |= !last_.drawsOnCanvas &&
                 (role == Role::Resize || (role == Role::Clear && clearsColor && !scissors_));
  last_.paintsCanvas = true;
  last_.drawsOnCanvas |= role == Role::Draw;
}

const Outline& Outliner::outline(const Burst& burst) {
  const int repeats = isRepeat(burst) ? last_.repeats + 1 : 0;
  last_.repeats = repeats;
  // The first of a run may have begun with another framebuffer bound than the rest do.
  if (repeats > 1) return last_;

  last_ = {.repeats = repeats};
  length_ = burst.words.size();
  keyPlaces_.clear();
  keys_.clear();
  std::size_t calls = 0;
  burst.forEachCall(kinds_.size(), [&](std::size_t number, std::span<const double> given) {
    const auto [role, keys] = kinds_[number];
    const auto first = static_cast<std::uint32_t>(given.data() - burst.words.data() - 1);
    for (std::uint32_t at = first; at <= first + std::min(keys, given.size()); ++at) {
      keyPlaces_.push_back(at);
      keys_.push_back(burst.words[at]);
    }
    const webgl::Call call{{}, given};
    if (number == 0) {
      last_.sites.resize(calls);
      return last_.sites.push_back(call.whole(0));
    }
    ++calls;
    last_.shape = 31 * last_.shape + static_cast<std::uint32_t>(number);
    if (role != Role::None) follow(role, call);
  });
  return last_;
}

}  // namespace glassbox::capture
