#include "glassbox/capture/following.h"

#include "glassbox/base/json_numbers.h"

namespace glassbox::capture {

Result<Following> readFollowing(const Json& message) {
  const Json& given = message["attributes"];
  Following read{{message["isWebGl2"].flag(),
                  given["preserveDrawingBuffer"].flag(),
                  {glm::max(glm::ivec2(whole(message["width"]), whole(message["height"])), 1),
                   given["alpha"].flag(), given["depth"].flag(), given["stencil"].flag(),
                   given["premultipliedAlpha"].flag()}},
                 {}};
  for (const Json& name : message["calls"].items()) {
    const std::optional<webgl::CallKind> kind = webgl::callNamed(name.text());
    if (!kind) return Failure{name.text()};
    read.calls.push_back(*kind);
  }
  return read;
}

}  // namespace glassbox::capture
