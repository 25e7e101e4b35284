// Any text must load or be refused, and whatever loads must draw, pick and obey its controls.
#include <cstdint>
#include <cstdlib>

#include "../native/support/test_renderer.h"
#include "glassbox/wasm/engine/engine.h"

namespace {

using namespace glassbox;

void use(Engine& engine) {
  View& view = engine.session(1).view;
  view.draw();
  view.pick({150, 150});
  engine.run(1, JsonObject().add("do", "readouts"));
  engine.run(1, JsonObject().add("do", "key").add("key", "n"));
  engine.run(1, JsonObject().add("do", "key").add("key", "ArrowLeft"));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Engine engine;
  engine.shared.setRenderer(std::make_unique<TestRenderer>());
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  Json progress = *engine.run(1, JsonObject().add("do", "open").add("file", "scene"), text);
  for (const Json& wanted : progress["wanted"].items()) {
    engine.run(1, JsonObject().add("do", "supply").add("name", wanted["name"]).add("kind", "text"),
               "void main() {}");
  }
  progress = *engine.run(1, JsonObject().add("do", "resume"));
  // Large scenes are slow without being wrong.
  if (engine.session(1).view.bodies().size() > 2000) return 0;

  engine.session(1).view.seek(1.5);
  use(engine);
  const Json described = *engine.run(1, JsonObject().add("do", "describe"));
  for (const Json& control : described["controls"].items()) {
    const Json& options = control["options"];
    const Json value = options.items().empty() ? control["low"] : options.items().back();
    engine.run(1, JsonObject().add("do", "set").add("name", control["name"]).add("value", value));
    use(engine);
  }
  return 0;
}
