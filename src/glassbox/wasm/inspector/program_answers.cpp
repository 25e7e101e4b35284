// Questions about a view's program: its calls, its shaders' errors, and what a frame costs.
#include "glassbox/base/json_numbers.h"
#include "glassbox/diagnose/state_diagram.h"
#include "glassbox/wasm/inspector/answers.h"

namespace glassbox::inspect {
namespace {

Json describeCell(const diagnose::StateCell& cell) {
  return JsonObject()
      .add("text", cell.text)
      .add("attribute", cell.attribute >= 0 ? cell.attribute : Json())
      .add("isChanged", cell.isChanged)
      .add("isRead", cell.isRead);
}

Json describeBox(const diagnose::StateBox& box) {
  return JsonObject()
      .add("kind", box.kind)
      .add("title", box.title)
      .add("note", box.note)
      .add("header", texts(box.header))
      .add("isChanged", box.isChanged)
      .add("rows", listOf(box.rows,
                          [](const diagnose::StateRow& row) { return listOf(row, describeCell); }));
}

}  // namespace

Json describeCall(const Request& request) {
  const auto program = request.inspector.programs.find(request.id);
  if (program == request.inspector.programs.end()) return {};
  const capture::CallHistory& history = program->second.history;
  const std::vector<int> lines = history.lines();
  const int count = static_cast<int>(lines.size());
  const int call = request["call"].isNumber() ? std::clamp(request.whole("call"), -1, count - 1)
                                              : capture::callAtLine(lines, request.whole("line"));
  const diagnose::StateDiagram diagram = diagnose::diagramAfter(history, call);
  return JsonObject()
      .add("call", call)
      .add("count", count)
      .add("isCutOff", history.isCutOff())
      .add("line", call >= 0 ? lines[call] : 0)
      .add("name", diagram.call)
      .add("summary", diagram.summary)
      .add("isRefused", diagram.isRefused)
      .add("boxes", listOf(diagram.boxes, describeBox))
      .add(
          "objects", listOf(diagram.objects, [](const auto& each) {
            return Json(JsonObject().add("title", each.second.title).add("line", each.second.line));
          }));
}

Json listShaderErrors(const Request& request) {
  Json::List all;
  const auto recording = request.inspector.recordings.find(request.id);
  if (recording == request.inspector.recordings.end()) return all;
  const webgl::Context& context = recording->second.context();
  for (const auto& failure : context.buildFailures) {
    if (failure->stage == glassbox::Origin::Linker) continue;
    const Diagnostic error = capture::compileErrorOf(*failure, context.isWebGl2);
    all.push_back(JsonObject()
                      .add("site", context.names[failure->site])
                      .add("source", failure->source.vertex)
                      .add("line", error.line)
                      .add("message", error.message));
  }
  return all;
}

Json measureCost(const Request& request) {
  int calls = 0;
  double triangles = 0;
  for (const Draw& draw : request.frame().list.draws) {
    if (draw.isRefused) continue;
    ++calls;
    if (draw.range.mode < Mode::Triangles) continue;
    const int count = draw.range.count;
    triangles += 1.0 * draw.instances *
                 (draw.range.mode == Mode::Triangles ? count / 3 : std::max(count - 2, 0));
  }
  return JsonObject().add("drawCalls", calls).add("triangles", triangles);
}

}  // namespace glassbox::inspect
