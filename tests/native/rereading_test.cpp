// A scene that is read over an earlier one is held to the same scene read afresh.
#include <doctest/doctest.h>

#include "glassbox/format/scene_record.h"
#include "support/dice.h"
#include "support/scene_reader.h"
#include "support/test_view.h"

namespace {

using namespace glassbox;

// All that can be told of a view from outside.
Json outwardsOf(TestView& page) {
  const DrawList list = page.drawList();
  Json::List draws;
  for (const Draw& draw : list.draws) {
    Json::List inputs{draw.label,
                      draw.callText(),
                      draw.program->source.vertex,
                      draw.program->source.fragment,
                      draw.state.blend.has_value(),
                      static_cast<int>(draw.state.culling.cull)};
    for (const Attribute& each : draw.attributes.of(list.attributes)) {
      const std::span<const char> bytes = each.buffer.as<char>();
      inputs.emplace_back(std::string(bytes.begin(), bytes.end()));
    }
    for (const TextureUnit& each : draw.textures.of(list.textures))
      inputs.emplace_back(each.texture.size.x);
    draws.emplace_back(std::move(inputs));
  }
  return Json::List{std::move(draws),
                    Json::List(list.uniformValues.begin(), list.uniformValues.end())};
}

Texts messagesOf(const Diagnostics& diagnostics) {
  Texts messages;
  for (const Diagnostic& each : diagnostics) messages.push_back(each.message);
  std::sort(messages.begin(), messages.end());
  return messages;
}

// Changes the scene again and again by patches that are picked at random. Some are faulty.
void checkAgainstFreshReads(const char* scene, const char* patchList) {
  const Json patches = json(patchList);
  TestView page(scene);
  TestView fresh;
  Dice dice;
  int faulty = 0;
  Json good = page.view().lesson().document();
  for (int round = 0; round < 150; ++round) {
    const Json& patch =
        patches.items()[dice.whole(0, static_cast<int>(patches.items().size()) - 1)];
    Report ignored("", "");
    const Json document =
        documentAfter(dice.oneIn(12) ? page.view().lesson().step().document : good, patch, ignored);
    INFO(writeJson(document));
    page.view().lesson().edit(document);
    fresh.load("{}");
    fresh.view().lesson().edit(json(writeJson(document)));
    REQUIRE(messagesOf(page.view().lesson().diagnostics()) ==
            messagesOf(fresh.view().lesson().diagnostics()));
    if (!page.view().lesson().built().drawable) {
      ++faulty;
      continue;
    }
    good = document;
    REQUIRE((outwardsOf(page) == outwardsOf(fresh)));
  }
  CHECK((faulty > 5 && faulty < 75));
}

TEST_CASE("a 3D scene that is changed bit by bit is the scene that its last document reads as") {
  checkAgainstFreshReads(R"({"uniforms": {"shininess": 9}, "objects": [
      {"name": "A", "mesh": "cube"}, {"name": "B", "mesh": "cube"},
      {"name": "C", "mesh": "cube", "shading": "blinn-phong"},
      {"name": "G", "children": [{"mesh": "cube"}, {"mesh": "cube", "uniforms": {"shininess": 2}}]}]})",
                         R"([
    {"objects": [{"name": "A", "position": [1, 2, 0], "color": "#ff000080", "bounce": {}}]},
    {"objects": [{"name": "A", "position": null, "color": null, "bounce": null}]},
    {"objects": [{"name": "A", "rotation": {"axis": [1, 1, 0], "angle": 30}}]},
    {"objects": [{"name": "A", "rotation": [10, 20, 30]}]},
    {"objects": [{"name": "B", "matrix": [[2, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}]},
    {"objects": [{"name": "B", "matrix": null, "mesh": "pyramid", "instances": {"count": 3}}]},
    {"objects": [{"name": "B", "instances": null, "texture": "glassbox:checker.png"}]},
    {"objects": [{"name": "G", "scale": 2, "mesh": "square"}]}, {"objects": [{"name": "G", "mesh": null}]},
    {"objects": [{"name": "New", "mesh": "tetrahedron"}]},
    {"objects": [{"name": "Object 2", "mesh": "square"}]},
    {"objects": [{"name": "C", "children": [{"mesh": "square"}]}]},
    {"objects": [{"name": "C", "children": [{"name": "A", "mesh": "square"}]}]},
    {"objects": [{"name": "A", "colour": "red"}]}, {"remove": ["B"]},
    {"uniforms": {"shininess": 50}}, {"uniforms": null},
    {"lights": [{"name": "Sun", "type": "directional", "direction": [1, 1, 1]}]},
    {"lights": [{"name": "Sun", "type": "point", "position": [1, 1, 1]}]}, {"lights": null},
    {"shaders": {"fragment": "void main() { gl_FragColor = vec4(1); }"}}, {"shaders": null},
    {"passes": [{"name": "P", "uniforms": {"shininess": 1}}], "objects": [{"name": "C", "texture": "pass:P"}]},
    {"passes": null}, {"marks": [{"name": "New", "type": "point", "at": "A"}]}, {"camera": {"fov": 40}}
  ])");
}

TEST_CASE("so is a 2D scene") {
  checkAgainstFreshReads(R"({"bodies": [
      {"name": "Sun", "radius": 0.2, "belt": {"count": 3, "distance": 0.5},
       "satellites": [{"name": "Earth", "distance": 0.6}, {"distance": 0.8}]}, {"name": "Star"}]})",
                         R"([
    {"bodies": [{"name": "Sun", "color": "red", "phase": 30}]},
    {"bodies": [{"name": "Sun", "color": null, "shapes": [{"type": "star"}]}]},
    {"bodies": [{"name": "Sun", "belt": {"count": 5, "distance": 0.5}}]},
    {"bodies": [{"name": "Sun", "belt": null}]},
    {"bodies": [{"name": "Sun", "satellites": [{"name": "Earth", "radius": 0.1}]}]},
    {"bodies": [{"name": "Sun", "satellites": [{"name": "Mars", "distance": 0.9}]}]},
    {"bodies": [{"name": "Asteroid 2"}]}, {"bodies": [{"name": "Earth"}]},
    {"bodies": [{"name": "Star", "radius": -1}]}, {"remove": ["Star"]},
    {"systems": [{"name": "S", "orientation": 20, "shapes": [{"type": "rock"}]}]},
    {"systems": [{"name": "S", "orientation": 50}]}, {"systems": null}
  ])");
}

TEST_CASE("a slider's move keeps what it has not changed") {
  TestView page(R"({"objects": [{"name": "A", "mesh": "cube", "position": [0, 0, 0]},
                                {"name": "B", "mesh": "cube", "instances": {"count": 2}}],
    "controls": [{"name": "x", "type": "slider", "sets": "A.position.x", "range": [0, 1]}]})");
  const Object before = page.object("B");
  const std::shared_ptr<const Material> material = page.object("A").material;
  page.set("x", 0.5);
  CHECK(page.object("A").pose.origin.x == 0.5F);
  CHECK(page.object("A").material == material);
  // Instances are in no cache, so a new read would have made new ones.
  CHECK(page.object("B").instances == before.instances);
}

TEST_CASE(
    "what a changed thing took of a limit is given back, and what the rest take still counts") {
  SceneReader reader;
  const auto faultsAfter = [&reader](const std::string& scene, int times, const std::string& step) {
    std::string text = "{" + scene + R"(, "steps": [{"id": "first"})";
    for (int i = 0; i < times; ++i)
      text.append(R"(, {"id": "s)")
          .append(std::to_string(i))
          .append("\", ")
          .append(step)
          .append("}");
    return reader.faultsOf(text + "]}");
  };
  // Each instance has 99,846 vertices, so a scene may have 1,001 of them.
  const std::string grid = R"("mesh": {"type": "plane", "segments": 129}, "instances": {"count": )";
  const std::string two =
      R"("objects": [{"name": "A", )" + grid + R"(400}}, {"name": "B", )" + grid + "400}}]";
  CHECK(faultsAfter(two, 5, R"("objects": [{"name": "A", "instances": {"count": 500}}])").empty());
  const Texts over =
      faultsAfter(two, 1, R"("objects": [{"name": "A", "instances": {"count": 700}}])");
  CHECK(mentions(over.at(0), "100,000,000 vertices in all its instances"));

  CHECK(
      faultsAfter(
          two, 1,
          R"("objects": [{"name": "A", "instances": {"count": 900}}, {"name": "B", "instances": null}])")
          .empty());

  const std::string star = R"("bodies": [{"name": "A", "shapes": [{"type": "star", "tips": 4}]}])";
  Report report("", "");
  const Json document = json("{" + star + "}");
  const Scene first = readStep(document, reader.resources(), report).scene;
  Scene again =
      readStep(merged(document, json("{" + star + "}")), reader.resources(), report, first).scene;
  SceneLimits limits = again.record->limits;
  limits.corners.add(500'000 - 8, Field(document, "", report));
  CHECK_FALSE(limits.corners.exceeded());
  limits.corners.add(1, Field(document, "", report));
  CHECK(limits.corners.exceeded());
}

TEST_CASE("every fault of every step and option is reported, however little else differs") {
  const Texts faults = SceneReader().faultsOf(R"({
    "objects": [{"name": "A", "mesh": "cube", "cul": "back"}, {"name": "B", "mesh": "cube", "scale": 1}],
    "controls": [{"name": "c", "type": "choice", "sets": "B.scale", "options": {"a": 2, "b": "big"}}],
    "steps": [{"id": "one"}, {"id": "two", "objects": [{"name": "B", "mesh": "cueb"}]},
              {"id": "three", "objects": [{"name": "C", "mesh": "cube", "spin": 4}]}]})");
  REQUIRE(faults.size() == 4);
  const std::array causes{"\"cul\"", "\"big\"", "\"cueb\"", "\"spin\""};
  for (std::size_t i = 0; i < causes.size(); ++i) CHECK(mentions(faults[i], causes.at(i)));
}

TEST_CASE("a name that a step misspells, and a key that a path does, each get the right one") {
  const auto faultWith = [](const std::string& keys) {
    return SceneReader().faultsOf(
        R"({"objects": [{"name": "Ball", "mesh": "cube", "position": [0, 0, 0]}], )" + keys + "}");
  };
  const std::string steps = R"("steps": [{"id": "a"}, {"id": "b", "objects": [{"name": ")";
  CHECK(faultWith(steps + R"(Bal", "scale": 2}]}])").size() == 1);
  CHECK(
      mentions(faultWith(steps + R"(Bal", "scale": 2}]}])").at(0), R"(is to change "Ball", use)"));
  CHECK(mentions(faultWith(steps + R"(Floor"}]}])").at(0), R"("mesh" is missing)"));
  CHECK(mentions(faultWith(R"("code": ["Ball.positon.x"])").at(0),
                 R"(Did you mean "Ball.position.x"?)"));
}

TEST_CASE("a long file is opened in stages, and the view keeps its scene until the last") {
  TestView page(R"({"objects": [{"name": "Old", "mesh": "cube"}]})");
  const std::string text = R"({"objects": [{"name": "New", "mesh": "cube"}],
    "steps": [{"id": "a"}, {"id": "b"}]})" +
                           std::string(300'000, ' ');
  std::vector<double> shares;
  for (Json progress = page.run("open", {{"file", "a"}}, text); progress["pausedAt"].isNumber();
       progress = page.run("resume")) {
    CHECK(page.view().scene().objects.at(0).name == "Old");
    shares.push_back(progress["pausedAt"].number());
  }
  CHECK(page.view().scene().objects.at(0).name == "New");
  REQUIRE(shares.size() == 3);
  CHECK((0 < shares[0] && shares[0] < shares[1] && shares[1] < shares[2] && shares[2] < 1));
}

TEST_CASE("a scene for which the page's others leave no room is refused, and nothing is lost") {
  static std::size_t used = 0;
  TestView page(R"({"objects": [{"name": "Old", "mesh": "cube"}]})");
  page.engine.shared.memory.bytesInUse = [] { return used; };
  const std::string small = R"({"objects": [{"name": "New", "mesh": "sphere"}]})";
  used = PageMemory::mostBytes - 100'000;
  const Json refused = page.load(small + std::string(200'000, ' '));
  CHECK(mentions(refused["diagnostics"].items().at(0)["message"].text(), "over 1,200 MB"));
  CHECK(page.view().scene().objects.at(0).name == "Old");
  CHECK(page.load(small)["diagnostics"].items().empty());

  used = PageMemory::mostBytes + 1;
  for (const char* large : {R"({"objects": [{"mesh": {"type": "plane", "segments": 200}}]})",
                            R"({"objects": [{"mesh": "square", "instances": {"count": 20000}}]})",
                            R"({"bodies": [{"belt": {"count": 30000, "distance": 1}}]})"}) {
    page.view().lesson().edit(json(large));
    CHECK(mentions(page.view().lesson().diagnostics().at(0).message, "over 1,200 MB"));
    CHECK(page.view().scene().objects.at(0).name == "New");
  }
  CHECK(page.load(small)["diagnostics"].items().empty());
}

TEST_CASE("the stamp of a description changes whenever the description does, and not on a drag") {
  TestView page("torus", "cube");
  const auto stamp = [&page] { return Json(page.engine.session(1).stamp.of(page.view())); };
  Dice dice;
  const Json controls = page.describe()["controls"];
  int changes = 0;
  for (int round = 0; round < 60; ++round) {
    const Json before = Json::List{stamp(), page.describe()};
    const Json& control =
        controls.items()[dice.whole(0, static_cast<int>(controls.items().size()) - 1)];
    const std::array<std::function<void()>, 5> acts{
        [&] { page.set(control["name"].text(), dice.oneIn(2)); }, [&] { page.key("n"); },
        [&] { page.seek(dice.real(0, 5)); }, [&] { page.run("play"); }, [&] { page.runFor(1); }};
    acts.at(dice.whole(0, 4))();
    if (page.describe() == before.items()[1]) continue;
    ++changes;
    CHECK(stamp() != before.items()[0]);
  }
  CHECK(changes > 15);
  const Json before = stamp();
  page.drag({10, 10}, {90, 40});
  CHECK(page.view().navigation.yaw != 0);
  CHECK(stamp() == before);
}

}  // namespace
