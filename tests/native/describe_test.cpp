#include "support/test_view.h"

namespace glassbox {
namespace {

std::string thingsToName(std::string_view scene) {
  const Json description = TestView(scene).describe();
  std::string things;
  for (const char* key : {"hasObjects", "hasBodies", "hasHandles"}) {
    if (description[key].flag()) things += std::string(key) + " ";
  }
  return things;
}

TEST_CASE("a view says what there is to name and to drag, for the key help") {
  CHECK(thingsToName("{}").empty());
  CHECK(thingsToName(R"({"objects": [{"name": "Group", "children": []}]})").empty());
  CHECK(thingsToName(R"({"objects": [{"children": [{"mesh": "cube"}]}]})") == "hasObjects ");
  CHECK(thingsToName(R"({"systems": [{"name": "A", "children": [
    {"name": "B", "shapes": [{"type": "disc"}]}]}]})") == "hasObjects ");
  CHECK(thingsToName(R"({"bodies": [{"name": "Sun"}]})") == "hasBodies ");
  CHECK(thingsToName(R"({"camera": {"extent": 1}, "objects": [{"name": "A", "editable": true,
    "mesh": {"positions": [[0, 0], [1, 0], [0, 1]]}}]})") == "hasObjects hasHandles ");
}

}  // namespace
}  // namespace glassbox
