#include <limits>

#include "glassbox/base/wording.h"
#include "glassbox/format/patch.h"
#include "support/about.h"
#include "support/dice.h"
#include "support/json_text.h"

namespace glassbox {
namespace {

Texts faultsOf(std::string_view text) {
  Report report("", text);
  readJson(text, report);
  return faultsIn(report);
}

TEST_CASE("JSON is read as people type it") {
  const Json expected = JsonObject().add("a", Json::List{1, 2});
  for (const std::string_view text : {
           "{\"a\": [1, 2,],}",
           "// a \"quote\n{\"a\": /* ] */ [1, 2]} // the end",
           "// from an old Mac\r{\"a\": [1, 2]}",
           "\uFEFF{\r\n\t\"a\": [1.0, 2e0]\r\n}\r\n",
           "{\u00A0\"a\"\u202F:\u200B[1,\u20092,\u2003]\u3000}",
       }) {
    CAPTURE(text);
    CHECK(json(text) == expected);
  }
}

TEST_CASE("comments and odd spaces inside text are left alone") {
  CHECK(textsOf(json("[\"a//b\", \"\\\"/*\\\\\", /**/ \"\u00A0\"]")) ==
        Texts{"a//b", "\"/*\\", "\u00A0"});
}

TEST_CASE("each slip in JSON is reported with its place and its cause") {
  const std::pair<const char*, const char*> slips[] = {
      {"‸", "empty"},
      {R"({"a": 1 ‸"b": 2})", "comma or a closing }"},
      {R"([1 ‸2])", "comma or a closing ]"},
      {R"({"a" ‸1})", "colon"},
      {R"({‸a: 1})", "key in double quotes"},
      {R"({"a": ‸})", "value is expected"},
      {R"({"a": ‸red})", "value is expected"},
      {R"({"a": ‸teal})", "value is expected"},
      {R"({"a": ‸none})", "value is expected"},
      {R"({"a": ‸'b'})", "not single ones"},
      {R"({‸“a”: 1})", "curly quote"},
      {R"({"a": ‸−1})", "minus sign"},
      {R"({"a": ‸.5})", "0.5, not .5"},
      {R"({"a": 1.‸})", "digit is missing"},
      {R"({"a": ‸1e999})", "too big"},
      {R"({"a": "maps‸\earth.png"})", "backslash"},
      {R"({"a": [1‸)", "ends too soon"},
      {R"({"a": 1}‸})", "file goes on"},
      {R"({‸/* "a": 1})", "never closed"},
      {R"(‸<!doctype html>)", "web page"},
      {R"({"a": 1, ‸"a": 2})", "given twice"},
  };
  for (const auto& [marked, cause] : slips) {
    const MarkedText file(marked);
    file.checkOnlyFault(faultsOf(file.text), cause);
  }
}

TEST_CASE("text that is left open is reported on its own line") {
  const Texts faults = faultsOf("{\n\"a\": \"open,\n\"b\": 1}");
  REQUIRE(faults.size() == 1);
  CHECK(faults[0].starts_with("2:"));
  CHECK(mentions(faults[0], "no closing quote"));
}

TEST_CASE("lines and columns are counted as an editor counts them") {
  const auto placeOfFault = [](std::string_view text) { return faultsOf(text).at(0).substr(0, 4); };
  CHECK(placeOfFault("[\n\n  ?") == "3:3 ");
  CHECK(placeOfFault("[\r\n\r\n  ?") == "3:3 ");
  CHECK(placeOfFault("[\r\r  ?") == "3:3 ");
  CHECK(placeOfFault("[/*\n*/ ?") == "2:4 ");
  CHECK(placeOfFault("[\"é日\", ?") == "1:8 ");
  // An editor does not show a byte order mark.
  CHECK(placeOfFault("\uFEFF[?") == "1:2 ");
}

TEST_CASE("brackets may be nested to the limit, and no further") {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  CHECK(faultsOf(nested(deepestNesting)).empty());
  CHECK(mentions(faultsOf(nested(deepestNesting + 1)).at(0), "more than 1,024 deep"));
  CHECK(mentions(faultsOf(nested(100'000)).at(0), "more than 1,024 deep"));
}

TEST_CASE("a report is in the order of the file, says each thing once, and stops at 100") {
  Report report("", "abc");
  report.error(2, "late");
  report.error(0, "early");
  report.error(2, "late");
  CHECK(faultsIn(report) == Texts{"1:1 early", "1:3 late"});
  for (int i = 0; i < 500; ++i) report.error(1, std::to_string(i));
  CHECK(report.diagnostics().size() == 100);
}

TEST_CASE("objects are equal whatever their order, and null is the same as leaving a key out") {
  CHECK(json(R"({"a": 1, "b": [2]})") == json(R"({"b": [2], "a": 1})"));
  CHECK(json("[1, 2]") != json("[2, 1]"));
  CHECK(json("[]") != json("{}"));
  CHECK(json(R"({"a": null})") == json("{}"));
  CHECK(json(R"({"a": null})") != json(R"({"b": 1})"));
  CHECK(json(R"({"b": 1})") != json(R"({"a": null})"));
}

// Few keys, so that two of these have much in common.
Json anyJson(Dice& dice, int depth) {
  const int kind = dice.whole(0, depth == 0 ? 2 : 7);
  if (kind == 0) return dice.oneIn(2);
  if (kind == 1) return dice.whole(-9999, 9999) / 100.0;
  if (kind == 2) return dice.oneIn(2) ? "a \"quote\" \\ // \n" : "日本";
  if (kind == 3) {
    Json::List items(dice.whole(0, 4));
    for (Json& item : items) item = anyJson(dice, depth - 1);
    return items;
  }
  JsonObject object;
  for (const char* key : {"a", "b", "type"}) {
    if (!dice.oneIn(3)) object.add(key, anyJson(dice, depth - 1));
  }
  return object;
}

TEST_CASE("what is written reads back the same") {
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    const Json value = anyJson(dice, 3);
    CHECK(json(writeJson(value)) == value);
    CHECK(json(writeReadableJson(value, dice.whole(10, 60))) == value);
  }
  CHECK(json(writeJson(86'400 + 1.0 / 3)).number() == about(86'400 + 1.0 / 3).within(1e-10));
}

TEST_CASE("numbers are written plainly, and those that JSON lacks become null") {
  CHECK(writeJson(Json::List{3.0, -0.25, 1e12, std::nan(""), HUGE_VAL}) ==
        "[3,-0.25,1000000000000,null,null]");
}

TEST_CASE("readable JSON breaks only what does not fit") {
  const Json mesh = json(R"({"size": [1, 2], "points": [[0, 1], [2, 3], [4, 5]]})");
  CHECK(writeReadableJson(mesh, 60) == R"({ "size": [1, 2], "points": [[0, 1], [2, 3], [4, 5]] })");
  CHECK(writeReadableJson(mesh, 22) == R"({
  "size": [1, 2],
  "points": [
    [0, 1], [2, 3],
    [4, 5]
  ]
})");
}

std::string merge(std::string_view base, std::string_view patch) {
  return writeJson(merged(json(base), json(patch)));
}

TEST_CASE("a patch merges objects by key and named lists by name, and replaces the rest") {
  CHECK(merge(R"({"a": {"x": 1, "y": 2}, "b": 3})", R"({"a": {"y": 5}, "b": null, "c": 6})") ==
        R"({"a":{"x":1,"y":5},"c":6})");
  CHECK(merge(R"([{"name": "A", "x": 1}, {"name": "B"}])",
              R"([{"name": "C"}, {"name": "A", "y": 2}])") ==
        R"([{"name":"A","x":1,"y":2},{"name":"B"},{"name":"C"}])");
  CHECK(merge("[1, 2, 3]", "[4]") == "[4]");
  CHECK(merge(R"([{"name": "A"}])", "[]") == "[]");
  CHECK(merge(R"({"type": "a", "x": 1})", R"({"type": "b"})") == R"({"type":"b"})");
  CHECK(merge(R"({"type": "a", "x": 1})", R"({"type": "a"})") == R"({"type":"a","x":1})");
}

TEST_CASE("merging the difference gives the changed value") {
  Dice dice;
  const auto entry = [&dice](const char* name) { return anyJson(dice, 2).with("name", name); };
  for (int trial = 0; trial < 300; ++trial) {
    const Json base = anyJson(dice, 3).with("list", Json::List{entry("A"), entry("B")});
    const Json kept = base["list"].items()[0];
    const Json changed = anyJson(dice, 3).with("list", Json::List{kept, entry("B"), entry("C")});
    CHECK(merged(base, difference(base, changed)) == changed);
  }
}

TEST_CASE("the difference holds only what changed") {
  const Json base = json(R"({"a": 1, "b": 2, "list": [{"name": "A"}, {"name": "B", "x": 1}]})");
  const Json changed = json(R"({"a": 1, "list": [{"name": "A"}, {"name": "B", "x": 2}]})");
  CHECK(writeJson(difference(base, changed)) == R"({"b":null,"list":[{"x":2,"name":"B"}]})");
  CHECK(writeJson(difference(base, base)) == "{}");
}

struct Paths {
  Json scene = json(R"({
    "camera": {"eye": [4, 5, 6]},
    "bodies": [{"name": "Sun", "satellites": [{"name": "No"}, {"name": "No. 2", "radius": 7}]}],
    "controls": [{"name": "Size"}]})");

  Path pathOf(std::string_view dotted) const {
    return findPath(scene, dotted).value_or(Path{"nowhere"});
  }
};

TEST_CASE_FIXTURE(Paths, "a path starts at the top, or at a name of any depth") {
  CHECK(pathOf("camera.eye.z") == Path{"camera", "eye", "2"});
  CHECK(pathOf("camera.eye.1") == Path{"camera", "eye", "1"});
  CHECK(pathOf("No. 2.radius") == Path{"bodies", "0", "satellites", "1", "radius"});
  CHECK(pathOf("Sun.spin") == Path{"bodies", "0", "spin"});
  for (const char* dotted : {"Mars.radius", "camera.eye.3", "camera.eye.w", "camera.eye.x.x",
                             "camera.eye.99999999999999999999999"}) {
    CHECK(pathOf(dotted) == Path{"nowhere"});
  }
}

TEST_CASE_FIXTURE(Paths, "an edit makes a changed copy, and leaves the original alone") {
  CHECK(replacedAt(scene, pathOf("camera.eye.y"), 9)["camera"] == json(R"({"eye": [4, 9, 6]})"));
  CHECK(valueAt(scene, pathOf("camera.eye.y")) == Json(5));

  CHECK(withoutNamed(scene, "No. 2").value_or(Json())["bodies"] ==
        json(R"([{"name": "Sun", "satellites": [{"name": "No"}]}])"));
  CHECK(withoutNamed(scene, "Size").value_or(Json())["controls"] == json("[]"));
  CHECK_FALSE(withoutNamed(scene, "Mars"));
}

TEST_CASE("numbers are worded for reading") {
  CHECK(grouped(999) == "999");
  CHECK(grouped(-1'234'567) == "−1,234,567");
  CHECK(grouped(std::numeric_limits<std::int64_t>::min()) == "−9,223,372,036,854,775,808");
  CHECK(fixed(-0.05, 2) == "−0.05");
  CHECK(fixed(-0.004, 2) == "0.00");
  CHECK(fixed(9.996, 2) == "10.00");
  CHECK(fixed(2.5e20, 2) == "2.50e20");
  CHECK(fixed(-HUGE_VAL, 2) == "−∞");
  CHECK(fixed(std::nan(""), 2) == "NaN");
}

TEST_CASE("a near miss gets a suggestion, and anything else the whole list") {
  const std::vector<std::string_view> words{"radius", "rate", "spin"};
  CHECK(suggestion("raduis", words) == R"( Did you mean "radius"?)");
  CHECK(suggestion("SPIN", words) == R"( Did you mean "spin"?)");
  CHECK(suggestion("velocity", words) == R"( Use "radius", "rate" or "spin".)");
}

TEST_CASE("a long quotation is cut between characters") {
  const std::string start(59, 'a');
  CHECK(glassbox::quoted(start + "日本") == '"' + start + "…\"");
}

}  // namespace
}  // namespace glassbox
