#include "glassbox/webgl/calls.h"

namespace glassbox::webgl {

std::optional<CallKind> callNamed(std::string_view name) {
  for (const std::span<const CallKind> table :
       {bufferCalls(), attributeCalls(), programCalls(), uniformCalls(), textureCalls(),
        uploadCalls(), framebufferCalls(), stateCalls(), drawCalls()}) {
    for (const CallKind& row : table) {
      for (std::string_view rest = row.names; !rest.empty();) {
        const std::string_view each = rest.substr(0, rest.find(' '));
        if (each == name) return CallKind{each, row.carryOut};
        rest.remove_prefix(std::min(each.size() + 1, rest.size()));
      }
    }
  }
  return std::nullopt;
}

}  // namespace glassbox::webgl
