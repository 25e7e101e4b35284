// The input is a fragment shader and then, after a ~, perhaps a vertex shader. They are drawn on
// the software pipeline, and stepped through.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "glassbox/compose/draw_builder.h"
#include "glassbox/inspect/blame.h"
#include "glassbox/inspect/moment_view.h"
#include "glassbox/inspect/painting.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/inspect/stepping.h"
#include "glassbox/pipeline/software_renderer.h"

namespace {

using namespace glassbox;
using namespace glassbox::inspect;

constexpr const char* usualVertex =
    "#version 300 es\nin vec4 p; out vec4 v; void main() { v = gl_Position = p; }";

DrawList listFor(const std::shared_ptr<Program>& program, Mode mode) {
  DrawList list;
  list.canvas = {{4, 4}, false, true, true};
  list.beginPass({.viewport = {{0, 0}, {4, 4}}, .clear = {Color(0, 0, 0, 1), 1, 0}});
  Texture texture{.size = {4, 2, 1}, .generatesMipmaps = true};
  texture.faces[0] = bufferOf(std::vector<std::uint32_t>{1, ~2U, 3, ~4U, 5, ~6U, 7, ~8U});
  list.textures.push_back({0, texture, {}});
  const std::vector<glm::vec4> corners{{-1, -1, 0, 1}, {6, -2, 1, 2}, {-1, 3, 0, 1}};
  DrawBuilder(list, {.label = "It", .program = program, .textures = {0, 1}, .range = {mode, 0, 3}})
      .attribute("p", {bufferOf(corners)})
      .add();
  return list;
}

void look(const Trace& trace, int moment) {
  const MomentView view(trace, moment);
  view.lines();
  view.variables();
  view.callStack();
  view.expressions();
  for (int column = 1; column < 40; column += 7) view.hover({trace.moments[moment].line, column});
  for (const Move move : {Move::Over, Move::Back, Move::Into, Move::Out, Move::RunBack}) {
    const int to = moved(trace, moment, move);
    if (to < 0 || to >= std::ssize(trace.moments)) std::abort();
  }
}

void stepThrough(Frame& frame, const Trace& trace) {
  const int moments = static_cast<int>(trace.moments.size());
  if (moments == 0) return;
  for (int moment = 0; moment < moments; moment += 1 + moments / 4) look(trace, moment);
  const std::vector<VariableView> variables = MomentView(trace, moments / 2).variables();
  if (variables.empty() || variables[0].parts.empty()) return;
  Painting painting(frame, trace, moments / 2, variables[0].parts[0], 0);
  for (std::int64_t work = 1'000'000; work > 0 && !painting.isFinished();) painting.advance(work);
}

// Running a shader to the interpreter's own limit would take all of the fuzzer's time.
bool endsSoon(Invocation invocation) {
  for (int steps = 0; invocation.machine != nullptr && steps < 20'000; ++steps) {
    if (invocation.machine->step() == nullptr) return true;
  }
  return false;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  const std::size_t split = text.find("\n~");
  const LinkResult linked = pipeline::SoftwareRenderer().link(
      {split == std::string::npos ? usualVertex : text.substr(split + 2), text.substr(0, split)});
  if (!linked.program) return 0;

  pipeline::Caches caches;
  Frame frame(listFor(linked.program, static_cast<Mode>(size % 7)), caches);
  if (!endsSoon({frame, VertexPlace{}}) ||
      !endsSoon({frame, Fragment{.pixel = {1, 1}, .vertices = {0, 1, 2}}}))
    return 0;
  const Trace vertex = record(Invocation(frame, VertexPlace{}));
  stepThrough(frame, vertex);
  blamePosition(vertex);

  History history(frame, pipeline::PixelSet(Region{{0, 0}, {4, 4}}), false);
  std::int64_t work = 1'000'000;
  if (!history.advance(work) || !history.stoppedDraws().empty()) return 0;
  for (const Fragment& fragment : history.at({1, 1})) {
    const Trace trace = record(Invocation(frame, fragment));
    stepThrough(frame, trace);
    blameColor(frame, fragment, trace);
    // Stepping one pixel must give what drawing many does.
    const bool differs = glm::any(glm::greaterThan(glm::abs(trace.result - fragment.color), {}));
    if (trace.stopped.empty() && !trace.isDiscarded && differs) std::abort();
  }
  return 0;
}
