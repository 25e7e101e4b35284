// The published schema has just the keys and the words that the reader takes. The reader lists what
// it would have taken whenever it meets something far from all of them.
#include <doctest/doctest.h>

#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "glassbox/base/json_reader.h"
#include "support/messages.h"

namespace {

using namespace glassbox;
using Set = std::set<std::string>;

Json readSchema() {
  std::ostringstream text;
  text << std::ifstream(GLASSBOX_SOURCE_DIR "/web/scene.schema.json").rdbuf();
  Report report("", "");
  return readJson(text.str(), report).value();
}

// Fills the @ in each scene, and collects the quoted words that the reader offers in reply.
Set offered(const std::vector<std::string>& scenes, const std::string& filling) {
  Set words;
  for (std::string scene : scenes) {
    const std::string messages = messagesFor(scene.replace(scene.find('@'), 1, filling));
    const std::size_t start = messages.find(" Use ", messages.find("zzzzzzzzzz"));
    REQUIRE_MESSAGE(start != std::string::npos, scene, " gave ", messages);
    std::istringstream list(messages.substr(start, messages.find('\n', start) - start));
    for (std::string word; std::getline(list, word, '"') && std::getline(list, word, '"');)
      words.insert(word);
  }
  return words;
}

Set keysOf(const Json& object) {
  Set keys;
  for (const Member& member : object.members()) keys.insert(member.key);
  return keys;
}

Set wordsOf(const Json& choice) {
  Set words;
  for (const Json& word : choice["enum"].items()) {
    if (word.isText()) words.insert(word.text());
  }
  return words;
}

std::string inMesh(const std::string& keys) { return R"({"objects": [{"mesh": {)" + keys + "}}]}"; }
std::string inShape(const std::string& keys) {
  return R"({"bodies": [{"shapes": [{)" + keys + "}]}]}";
}
std::string inControl(const std::string& keys) {
  return R"({"controls": [{"name": "c", )" + keys + "}]}";
}

std::string inList(const std::string& list, const std::string& keys) {
  return R"({")" + list + R"(": [{"name": "n", )" + keys + "}]}";
}
std::vector<std::string> inEveryMark() {
  std::vector<std::string> scenes;
  for (const std::string type :
       {"point", "arrow", "line", "angle", "label", "grid", "frustum", "trail"})
    scenes.push_back(inList("marks", R"("type": ")" + type + R"(", @)"));
  return scenes;
}

TEST_CASE("the schema has the reader's keys") {
  const std::map<std::string, std::vector<std::string>> places{
      {"camera", {R"({"camera": {@}})", R"({"camera": {"extent": 1, @}})"}},
      {"sideCamera", {inList("cameras", "@")}},
      {"pass", {inList("passes", "@")}},
      {"light",
       {inList("lights", R"("type": "directional", @)"), inList("lights", R"("type": "spot", @)")}},
      {"mark", inEveryMark()},
      {"orientation", {inObject(R"("rotation": {@})")}},
      {"turn", {inObject(R"("rotation": {"to": [0, 0, 0], @})")}},
      {"instances", {inObject(R"("instances": {@})")}},
      {"layoutEntry", {inMesh(R"("buffer": [0], "layout": {"position": {@}})")}},
      {"rasterise", {inMesh(R"("type": "square", "rasterise": {@})")}},
      {"coordinates", {inControl(R"("type": "point", "sets": {@})")}},
      {"cameraUniform", {R"({"uniforms": {"u": {"of": "camera", @}}})"}},
      {"sceneOverlays", {R"({"show": {@}})"}},
      {"body", {R"({"bodies": [{@}]})"}},
      {"belt", {R"({"bodies": [{"belt": {@}}]})"}},
      {"system", {R"({"systems": [{@}]})"}},
      {"shape",
       {inShape(R"("type": "disc", @)"), inShape(R"("type": "star", @)"),
        inShape(R"("type": "polygon", @)")}},
      {"object", {inObject("@")}},
      {"tumble", {inObject(R"("tumble": {@})")}},
      {"bounce", {inObject(R"("bounce": {@})")}},
      {"objectOverlays", {inObject(R"("show": {@})")}},
      {"mesh",
       {inMesh("@"), inMesh(R"("type": "cube", @)"), inMesh(R"("type": "sphere", @)"),
        inMesh(R"("type": "torus", @)"), inMesh(R"("type": "cone", @)"),
        inMesh(R"("buffer": [0], @)"), inMesh(R"("type": "file", @)")}},
      {"attribute", {inMesh(R"("type": "cube", "attributes": {"a": {@}})")}},
      {"shaders", {R"({"shaders": {@}})"}},
      {"oscillation", {R"({"uniforms": {"u": {@}}})"}},
      {"control",
       {inControl(R"("type": "slider", @)"), inControl(R"("type": "switch", @)"),
        inControl(R"("type": "choice", @)"), inControl(R"("type": "direction", @)"),
        inControl(R"("type": "button", "does": "turn", @)")}},
      {"readout", {R"({"readouts": [{"shows": "coverage", @}]})"}},
      {"exercise", {R"({"exercise": {@}})"}},
      {"mistake", {R"({"exercise": {"mistakes": [{@}]}})"}},
      {"check",
       {R"({"exercise": {"checks": [{"type": "mode", @}]}})",
        R"({"exercise": {"checks": [{"type": "corners", @}]}})"}},
      {"try", {R"({"exercise": {"tries": [{@}]}})"}},
      {"prediction", {R"({"predict": {@}})"}}};
  const Json schema = readSchema();
  for (const Member& definition : schema["$defs"].members()) {
    if (definition.value["additionalProperties"] != Json(false)) continue;
    CAPTURE(definition.key);
    CHECK(offered(places.at(definition.key), R"("zzzzzzzzzz": 0)") ==
          keysOf(definition.value["properties"]));
  }

  Set top = keysOf(schema["properties"]);
  top.merge(keysOf(schema["$defs"]["sceneKeys"]["properties"]));
  top.erase("$schema");
  CHECK(offered({"{@}"}, R"("zzzzzzzzzz": 0)") == top);
}

TEST_CASE("the schema has the reader's words") {
  const std::map<std::string, std::string> places{
      {"body", R"({"bodies": [{@}]})"},
      {"shape", inShape("@")},
      {"object", inObject("@")},
      {"tumble", inObject(R"("tumble": {@})")},
      {"mesh", inMesh("@")},
      {"readout", R"({"readouts": [{@}]})"},
      {"camera", R"({"camera": {@}})"},
      {"light", inList("lights", "@")},
      {"check", R"({"exercise": {"checks": [{@}]}})"},
      {"mark", inList("marks", "@")},
      {"turn", inObject(R"("rotation": {"to": [0, 0, 0], @})")},
      {"control.plane", inControl(R"("type": "point", @)")},
      {"control.type", inControl("@")},
      {"control.does", inControl(R"("type": "button", @)")},
      {"control.axis", inControl(R"("type": "button", "does": "turn", @)")}};
  const Json definitions = readSchema()["$defs"];
  for (const Member& definition : definitions.members()) {
    for (const Member& property : definition.value["properties"].members()) {
      if (wordsOf(property.value).empty()) continue;
      const std::string full = definition.key + "." + property.key;
      CAPTURE(full);
      const std::string& scene = places.at(places.contains(full) ? full : definition.key);
      CHECK(offered({scene}, '"' + property.key + R"(": "zzzzzzzzzz")") == wordsOf(property.value));
    }
  }
  CHECK(offered({inObject(R"("bind": {"x": @})")}, R"("zzzzzzzzzz")") ==
        wordsOf(definitions["role"]));
  CHECK(offered({inObject(R"("wrap": @)")}, R"("zzzzzzzzzz")") == wordsOf(definitions["wrap"]));
  CHECK(offered({inObject(R"("blend": @)")}, R"("zzzzzzzzzz")") ==
        wordsOf(definitions["object"]["properties"]["blend"]["anyOf"].items().at(0)));
  CHECK(offered({inObject(R"("blend": [@, "ONE"])")}, R"("zzzzzzzzzz")") ==
        wordsOf(definitions["blendFactor"]));
}

}  // namespace
