#include "glassbox/webgl/calls.h"

#include <map>

namespace glassbox::webgl {
namespace {

const std::map<std::string_view, CallKind>& callsByName() {
  static const auto all = [] {
    std::map<std::string_view, CallKind> named;
    for (const std::span<const CallKind> table :
         {bufferCalls(), attributeCalls(), programCalls(), uniformCalls(), textureCalls(),
          uploadCalls(), framebufferCalls(), stateCalls(), drawCalls()}) {
      for (const CallKind& row : table) {
        for (std::string_view rest = row.names; !rest.empty();) {
          const std::string_view name = rest.substr(0, rest.find(' '));
          named[name] = {name, row.carryOut};
          rest.remove_prefix(std::min(name.size() + 1, rest.size()));
        }
      }
    }
    return named;
  }();
  return all;
}

}  // namespace

std::optional<CallKind> callNamed(std::string_view name) {
  const auto found = callsByName().find(name);
  return found != callsByName().end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string_view> allCallNames() {
  std::vector<std::string_view> names;
  for (const auto& [name, kind] : callsByName()) names.push_back(name);
  return names;
}

}  // namespace glassbox::webgl
