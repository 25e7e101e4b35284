// What is too large, or could not work, is refused when it is loaded.
#include <doctest/doctest.h>

#include "support/messages.h"

namespace {

using namespace glassbox;

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST_CASE("a scene that would use up the page's memory is refused, with the limit") {
  const auto refusedFor = [](const std::string& scene, const char* limit) {
    const std::string messages = messagesFor(scene);
    CHECK_MESSAGE(messages.find(limit) != std::string::npos, messages);
  };
  const std::string belt = R"("count": 1500000, "distance": 1)";
  refusedFor(R"({"bodies": [{"belt": {"name": "a", )" + belt + R"(}}, {"belt": {)" + belt + "}}]}",
             "2,000,000 bodies");
  refusedFor(R"({"bodies": [{"belt": {)" + belt + R"(, "shapes": [)" +
                 repeated(R"({"type": "disc"},)", 3) + "]}}]}",
             "4,000,000 shapes");
  refusedFor(std::string((64U << 20U) + 1, ' '), "64 MB");
}

TEST_CASE("a control that could not work is refused when the file is loaded") {
  const auto says = [](const std::string& scene, const char* words) {
    const std::string messages = messagesFor(scene);
    CHECK_MESSAGE(messages.find(words) != std::string::npos, messages);
  };
  says(R"({"objects": [{"editable": true, "mesh": {"positions": [[0, 0]]}}]})",
       R"(needs a "name")");
  says(
      R"({"objects": [{"name": "A", "editable": true, "mesh": {"positions": [[0, 0]], "uvs": [[0, 0]]}}],
           "controls": [{"name": "c", "type": "button", "does": "add-vertex", "of": "A"}]})",
      "no lists but");
  says(R"({"batching": true,
           "controls": [{"name": "c", "type": "choice", "sets": "batching", "options": {"Fast": true}}],
           "predict": {"question": "?", "options": ["a"], "answer": "a", "show": {"c": "Fsat"}}})",
       R"(Did you mean "Fast"?)");
}

TEST_CASE("a slider's stops count from its low end") {
  Engine engine;
  engine.run(1, JsonObject().add("do", "open").add("file", "scene"), R"({"camera": {"fov": 5},
    "controls": [{"name": "c", "type": "slider", "sets": "camera.fov", "range": [1, 9], "step": 2}]})");
  engine.run(1, JsonObject().add("do", "set").add("name", "c").add("value", 3.4));
  CHECK(engine.session(1).view.lesson().document()["camera"]["fov"].number() == 3);
}

TEST_CASE("a state that does not fit its scene is refused, and changes nothing") {
  Engine engine;
  engine.run(1, JsonObject().add("do", "open").add("file", "scene"), inObject(R"("name": "A")"));
  const Json faults =
      *engine.run(1, JsonObject().add("do", "restoreState"),
                  R"({"version": 1, "edits": {"objects": [{"name": "B", "scale": 2}]}})");
  CHECK(faults.items().size() == 1);
  CHECK(engine.session(1).view.lesson().document()["objects"].items().size() == 1);
}

TEST_CASE("a tree 256 deep loads") {
  CHECK(messagesFor(R"({"bodies": [)" + repeated(R"({"satellites": [)", 256) + repeated("]}", 256) +
                    "]}")
            .empty());
}

}  // namespace
