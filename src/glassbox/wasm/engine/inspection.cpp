#include "glassbox/wasm/engine/inspection.h"

#include <map>
#include <utility>

#include "glassbox/base/json_numbers.h"
#include "glassbox/scene/invisible_bodies.h"
#include "glassbox/view/position_formula.h"
#include "glassbox/wasm/engine/enum_names.h"

namespace glassbox {
namespace {

// The camera at a point of the picture, or else the first.
const Pane& paneAt(const Layout& layout, glm::vec2 point) {
  const Pane* pane = layout.cameraAt(point);
  return pane != nullptr ? *pane : layout.cameras[0];
}

const Pane& paneAskedFor(const Layout& layout, const Request& request) {
  if (const Pane* named = layout.find(request.text("camera"))) return *named;
  const auto pass = static_cast<std::size_t>(request.whole("pass"));
  if (request["pass"].isNumber() && pass < layout.passes.size()) return layout.passes[pass];
  return request["x"].isNumber() ? paneAt(layout, request.pixel()) : layout.cameras[0];
}

// Sets a view's clock to another time, for as long as it lasts.
class AtTime {
 public:
  AtTime(View& view, double seconds)
      : view_(view), clock_(view.clock), navigation_(view.navigation), animator_(view.animator) {
    view.clock.seek(seconds);
  }
  // "later" asks what would be so that many seconds on, had the user not moved the camera, nor
  // turned or held anything with a button.
  explicit AtTime(const Request& request)
      : AtTime(request.view, request.view.clock.time() + request["later"].number()) {
    if (!request["later"].isNumber()) return;
    view_.navigation = {};
    view_.animator = {};
  }
  AtTime(const AtTime&) = delete;
  ~AtTime() {
    view_.clock = clock_;
    view_.navigation = navigation_;
    view_.animator = std::move(animator_);
  }

 private:
  View& view_;
  Clock clock_;
  Navigation navigation_;
  Animator animator_;
};

}  // namespace

Json packFrame(const Request& request) {
  if (request.view.graphics() == nullptr) return {};
  const AtTime later(request);
  Engine::Packed& packed = request.engine.packed;
  packed.list.clear();
  request.view.compose([&packed](const DrawList& list) { packed.list.append(list); },
                       View::Purpose::Inspector);
  packed.numbers = request.engine.packer.pack(packed.list);
  const auto bytesOf = [](const std::vector<double>& all) {
    return bytesAt(all.data(), all.size() * sizeof(double));
  };
  return JsonObject()
      .add("words", bytesOf(packed.numbers.words))
      .add("buffers", bytesOf(packed.numbers.buffers));
}

Json releasePackedFrame(const Request& request) {
  request.engine.packed = {};
  return {};
}

Json inspectCamera(const Request& request) {
  const Layout layout = request.view.layout(request.view.placements());
  const Pane& pane = paneAskedFor(layout, request);
  const Viewport& viewport = pane.viewport;
  return JsonObject()
      .add("name", pane.name)
      .add("flat", request.view.scene().objects.empty())
      .add("viewport", numbers({viewport.corner(), viewport.size()}))
      .add("view", numbers(viewport.eyeFromWorld()))
      .add("projection", numbers(viewport.clipFromEye()));
}

Json inspectObjects(const Request& request) {
  View& view = request.view;
  const AtTime then(view, request["time"].number());
  const std::vector<Placement>& placements = view.placements();
  const Layout layout = view.layout(placements);
  std::map<std::string_view, const Placement*> named;
  for (const Placement& each : placements) {
    if (each.object->mesh) named[each.object->name] = &each;
  }
  return listOf(request["objects"].items(), [&](const Json& asked) {
    const auto found = named.find(asked["name"].text());
    if (found == named.end()) return Json();
    const Placement placement = found->second->ofInstance(whole(asked["instance"]));
    const Mesh& mesh = *placement.object->mesh;
    std::vector<ShadedPosition> samples;
    for (const Json& vertex : asked["vertices"].items()) {
      const int index = whole(vertex["index"]);
      const Json::List& clip = vertex["clip"].items();
      if (index >= 0 && index < mesh.vertexCount() && clip.size() == 4) {
        samples.push_back(
            {mesh.positions[index],
             {clip[0].number(), clip[1].number(), clip[2].number(), clip[3].number()}});
      }
    }
    const Pane* pane = layout.find(asked["camera"].text());
    const Viewport& viewport = (pane != nullptr ? *pane : layout.cameras[0]).viewport;
    const ProgramInterface* program = view.lesson().programOf(*placement.object);
    return Json(
        JsonObject()
            .add("vertices", mesh.vertexCount())
            .add("model", numbers(placement.worldFromModel))
            .add("position", numbers({samples.empty() ? glm::vec3(0) : samples[0].position, 1}))
            .add("formula", nameOf(formulaOf(placement, program, viewport, samples))));
  });
}

Json inspectBodies(const Request& request) {
  View& view = request.view;
  const Viewport viewport = paneAt(view.layout({}), request.pixel()).viewport;
  if (!viewport.contains(request.pixel())) return Json::List();
  return listOf(systemsAt(view.mobile().root(), viewport.rayThrough(request.pixel()).origin),
                [](const CoordinateSystem* each) { return Json(each->objectName); });
}

Json inspectInvisibleBodies(const Request& request) {
  const AtTime later(request);
  View& view = request.view;
  return listOf(findInvisibleBodies(view.scene().bodies, view.clock.time(),
                                    view.viewports().front(), view.scene().background),
                [](const InvisibleBody& each) {
                  return Json(JsonObject()
                                  .add("object", each.name)
                                  .add("cause", nameOf(each.cause))
                                  .add("ndcLow", numbers(each.ndcLow))
                                  .add("ndcHigh", numbers(each.ndcHigh))
                                  .add("color", numbers(each.color))
                                  .add("hiddenBy", each.hiddenBy));
                });
}

}  // namespace glassbox
