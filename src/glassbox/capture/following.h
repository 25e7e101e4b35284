#pragma once

#include "glassbox/base/json.h"
#include "glassbox/base/result.h"
#include "glassbox/webgl/calls.h"

namespace glassbox::capture {

// How a recorder introduces a context. web/capture/recorder.ts is the other side.
struct Following {
  webgl::ContextAttributes attributes;
  // In the order that its logs number them.
  std::vector<webgl::CallKind> calls;
};

// A failure is the name of a call that is not known here.
Result<Following> readFollowing(const Json& message);

}  // namespace glassbox::capture
