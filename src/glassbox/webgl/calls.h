#pragma once

#include "glassbox/webgl/context.h"

// What each WebGL call does to a Context. A call that GL would refuse changes nothing.
namespace glassbox::webgl {

struct CallKind {
  // Those that do the same have one row, with spaces between their names.
  std::string_view names;
  // It gives its own reason for a call that GL has refused, or else `unexplained`.
  Reason (*carryOut)(Context&, const Call&);
};

// Each file of calls lists its own.
std::span<const CallKind> bufferCalls();
std::span<const CallKind> attributeCalls();
std::span<const CallKind> programCalls();
std::span<const CallKind> uniformCalls();
std::span<const CallKind> textureCalls();
std::span<const CallKind> uploadCalls();
std::span<const CallKind> framebufferCalls();
std::span<const CallKind> stateCalls();
std::span<const CallKind> drawCalls();

// One call's row. Its `names` has only that name, and lasts for ever.
std::optional<CallKind> callNamed(std::string_view name);
std::vector<std::string_view> allCallNames();

inline void carryOut(Context& context, const CallKind& kind, const Call& call) {
  if (const Reason reason = kind.carryOut(context, call)) context.noteRefusal(call, reason);
}

inline constexpr char isUndefined[] =
    "one of its arguments is `undefined`, which is what a misspelt constant gives";
inline constexpr char wasDeleted[] = "its object has been deleted, or is another canvas's";

// For an argument that is none of the constants that it may be.
inline Reason badConstant(const Call& call, std::size_t argument) {
  return call.isUndefined(argument) ? isUndefined : "it does not take that constant";
}

// Makes a row for a call that has no rule of its own to break.
template <void (*Apply)(Context&, const Call&)>
Reason unlessRefused(Context& context, const Call& call) {
  if (call.wasRefused()) return unexplained;
  Apply(context, call);
  return nullptr;
}

// Whatever a draw into the bound framebuffer would write to is no longer what we have a copy of.
void noteDrawnInto(const FramebufferObject* framebuffer, bool isRecorded);
void noteDrawnInto(const AttachmentPoint& point, bool isRecorded);

}  // namespace glassbox::webgl
