#pragma once

#include <memory>

#include "about.h"
#include "glassbox/wasm/engine/engine.h"
#include "json_text.h"
#include "lesson_models.h"
#include "test_renderer.h"

namespace glassbox {

using Rows = std::vector<Texts>;

// Plays the page's part: sends one view the commands that a browser would. The picture is 300
// pixels square, so a flat camera with extent 1 has 150 pixels to the unit.
class TestView {
 public:
  TestView() {
    useGpu({});
    resize(300, 300);
  }
  explicit TestView(std::string_view sceneText) : TestView() { requireLoaded(load(sceneText)); }
  TestView(std::string_view lesson, std::string_view step, std::string_view seed = "1")
      : TestView() {
    requireLoaded(withModels(run("open", {{"lesson", lesson}, {"step", step}, {"seed", seed}})));
  }

  Engine engine;

  View& view() { return engine.session(1).view; }

  // Starts a new context.
  void useGpu(const GpuLimits& gpu) {
    engine.shared.setRenderer(std::make_unique<TestRenderer>(gpu));
  }

  DrawList drawList() {
    DrawList copy;
    view().compose([&copy](const DrawList& list) { copy.append(list); });
    return copy;
  }

  Json run(std::string_view command, Json::Members arguments = {}, std::string_view payload = {}) {
    const Result<Json> answer =
        engine.run(1, Json(std::move(arguments)).with("do", command), payload);
    REQUIRE_MESSAGE(static_cast<bool>(answer), answer.reason());
    return *answer;
  }

  Json load(std::string_view text) { return unpaused(run("open", {{"file", "scene.json"}}, text)); }
  Json unpaused(Json progress) {
    while (progress["pausedAt"].isNumber()) progress = run("resume");
    return progress;
  }
  void startStep(const Json& id) { withModels(run("step", {{"id", id}})); }
  void resize(int width, int height) {
    run("resize",
        {{"width", width}, {"height", height}, {"pixelWidth", width}, {"pixelHeight", height}});
  }
  void seek(double seconds) { view().seek(seconds); }
  void runFor(int seconds, int framesPerSecond = 4) {
    for (int i = 0; i < seconds * framesPerSecond; ++i) view().advance(1.0 / framesPerSecond);
  }

  void set(std::string_view control, const Json& value) {
    named("controls", control);
    run("set", {{"name", control}, {"value", value}});
  }
  void press(std::string_view button) { set(button, {}); }
  // Whether the view used it, or leaves it to the page.
  bool key(std::string_view name) { return run("key", {{"key", name}})["used"].flag(); }

  Json pointer(std::string_view phase, glm::vec2 pixel, int id = 0, bool touch = false) {
    return run("pointer",
               {{"phase", phase}, {"id", id}, {"x", pixel.x}, {"y", pixel.y}, {"touch", touch}});
  }
  // Null unless it counted as a click.
  Json drag(glm::vec2 from, glm::vec2 to, bool touch = false) {
    pointer("down", from, 0, touch);
    pointer("move", to, 0, touch);
    return pointer("up", to, 0, touch);
  }
  Json click(glm::vec2 pixel, bool touch = false) { return drag(pixel, pixel, touch); }

  // Empty for the background.
  std::string pick(glm::vec2 pixel) { return run("pick", {{"x", pixel.x}, {"y", pixel.y}}).text(); }
  glm::vec2 pixelOf(glm::vec3 world) { return view().viewports().front().pixelFromWorld(world); }
  // Where a control's ring is. With no camera named, the first that shows it.
  glm::vec2 knob(std::string_view control, std::string_view camera = "") {
    for (const Knob& each : knobsOf(view())) {
      if (each.control == control && (camera.empty() || each.camera == camera)) return each.pixel;
    }
    FAIL("No camera shows a handle named ", control);
    return {};
  }
  // As that camera sees it.
  glm::vec2 pixelOf(glm::vec3 world, std::string_view camera) {
    const Layout layout = view().layout(view().placements());
    REQUIRE(layout.find(camera) != nullptr);
    return layout.find(camera)->viewport.pixelFromWorld(world);
  }
  // See PlacedMark::points.
  std::vector<glm::vec3> mark(std::string_view name) {
    const std::vector<Placement> placements = view().placements();
    const Layout layout = view().layout(placements);
    const Landmarks landmarks(view().scene(), placements, layout);
    REQUIRE(landmarks.markNamed(name) != nullptr);
    return landmarks.markNamed(name)->points;
  }
  std::string pickAt(glm::vec3 world) { return pick(pixelOf(world)); }

  Json describe() { return run("describe"); }
  std::string label() { return describe()["label"].text(); }
  Json control(std::string_view name) { return named("controls", name); }
  Json readout(std::string_view name) { return entryNamed(run("readouts"), name); }
  Rows rows(std::string_view name) {
    Rows cells;
    const Json table = readout(name);
    for (const Json& row : table["rows"].items()) cells.push_back(textsOf(row));
    return cells;
  }

  Placement placement(std::string_view object) {
    const std::vector<Placement> all = view().placements();
    const auto found = std::find_if(all.begin(), all.end(), [object](const Placement& each) {
      return each.object->name == object;
    });
    REQUIRE_MESSAGE((found != all.end()), "No object is named ", object);
    return *found;
  }
  const Object& object(std::string_view name) { return *placement(name).object; }

 private:
  Json withModels(const Json& progress) {
    for (const Json& each : progress["wanted"].items())
      engine.session(1).loader.files().supply(each["name"].text(),
                                              lessonModel(each["name"].text()));
    return progress["wanted"].items().empty() ? progress : run("resume");
  }

  static void requireLoaded(const Json& progress) {
    REQUIRE(progress == json(R"({"wanted": [], "diagnostics": []})"));
  }

  static Json entryNamed(const Json& list, std::string_view name) {
    for (const Json& item : list.items()) {
      if (item["name"].text() == name) return item;
    }
    FAIL("Nothing on the page is named ", name);
    return {};
  }
  Json named(std::string_view list, std::string_view name) {
    return entryNamed(describe()[list], name);
  }
};

}  // namespace glassbox
