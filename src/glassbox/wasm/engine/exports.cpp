// The engine's whole face to JavaScript: numbers for each frame, JSON for everything else.
// web/engine/bridge.ts is the other side.
#include <emscripten/emmalloc.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>
#include <emscripten/html5_webgl.h>
#include <unistd.h>

#include "glassbox/base/message_table.h"
#include "glassbox/glsl/extensions.h"
#include "glassbox/glsl/scanner.h"
#include "glassbox/render/gl_renderer.h"
#include "glassbox/wasm/engine/engine.h"

// In seconds from the start of 1970, as the user's own clock shows it.
EM_JS(double, localDate, (), {
  const now = new Date();
  return now / 1000 - 60 * now.getTimezoneOffset();
})

namespace {

using namespace glassbox;

// Counting what is free takes a walk of the heap, which a small one is not worth.
std::size_t bytesInUse() {
  const auto heap = reinterpret_cast<std::size_t>(sbrk(0));
  return heap < PageMemory::mostBytes / 4 ? heap : heap - emmalloc_free_dynamic_memory();
}

struct Instance {
  Instance() { engine.shared.memory.bytesInUse = bytesInUse; }

  Engine engine;
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = 0;
  // JavaScript reads these straight from memory, so they last until the next call.
  std::string answer;
  std::vector<std::uint8_t> pixels;
};

Instance& instance() {
  static auto* const only = new Instance();
  return *only;
}

EMSCRIPTEN_WEBGL_CONTEXT_HANDLE createContext(int version) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = version;
  attributes.alpha = false;
  attributes.enableExtensionsByDefault = false;
  // The page registers its canvas under this name, since no selector reaches into a shadow root.
  return emscripten_webgl_create_context("!glassbox", &attributes);
}

// Only those that are used: switching them all on delays the first picture by a tenth. Returns the
// extensions of the shading language that the context turned out to have.
std::string enableExtensions(EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context, int version) {
  if (version == 2) return "";
  emscripten_webgl_enable_extension(context, "OES_element_index_uint");
  emscripten_webgl_enable_extension(context, "WEBGL_depth_texture");
  emscripten_webgl_enable_ANGLE_instanced_arrays(context);
  std::string enabled;
  for (const glsl::Token& name : glsl::scanAddition(glsl::webGl1Extensions)) {
    if (emscripten_webgl_enable_extension(context,
                                          std::string(glsl::webGlNameOf(name.text)).c_str()))
      enabled.append(name.text) += ' ';
  }
  return enabled;
}

}  // namespace

extern "C" {

// Returns the WebGL version, or 0 if there is none. Called again when a lost context is restored,
// which comes back with its extensions off.
EMSCRIPTEN_KEEPALIVE int startRendering() {
  Instance& self = instance();
  if (self.context > 0) emscripten_webgl_destroy_context(self.context);
  for (const int version : {2, 1}) {
    self.context = createContext(version);
    if (self.context <= 0) continue;
    emscripten_webgl_make_context_current(self.context);
    self.engine.shared.setRenderer(
        std::make_unique<GlRenderer>(version == 2, enableExtensions(self.context, version)));
    return version;
  }
  return 0;
}

EMSCRIPTEN_KEEPALIVE void stopRendering() { instance().engine.shared.setRenderer(nullptr); }

EMSCRIPTEN_KEEPALIVE const char* runCommand(int view, const char* command, int commandLength,
                                            const char* payload, int payloadLength) {
  Instance& self = instance();
  // Memory is slow to grow, by any amount. So for a large file it grows once, and not many times.
  const std::size_t likely = reinterpret_cast<std::size_t>(sbrk(0)) +
                             6 * static_cast<std::size_t>(std::min(payloadLength, 16 << 20));
  if (likely > emscripten_get_heap_size()) emscripten_resize_heap(likely);
  self.answer = replyTo(self.engine, view, std::string_view(command, commandLength),
                        std::string_view(payload, payloadLength));
  return self.answer.c_str();
}

EMSCRIPTEN_KEEPALIVE void advanceView(int view, double elapsedSeconds) {
  instance().engine.session(view).view.advance(elapsedSeconds);
}

EMSCRIPTEN_KEEPALIVE void seekView(int view, double seconds) {
  instance().engine.session(view).view.seek(seconds);
}

EMSCRIPTEN_KEEPALIVE int stampOfView(int view) {
  Session& session = instance().engine.session(view);
  return session.stamp.of(session.view);
}

// Returns how many annotations the frame has.
EMSCRIPTEN_KEEPALIVE int drawView(int view) {
  View& drawn = instance().engine.session(view).view;
  if (!drawn.clock.paused || drawn.date == 0) drawn.date = localDate();
  drawn.draw();
  return static_cast<int>(drawn.annotations().size());
}

// Of the frame just drawn, with the bottom row first. Null while the context is lost.
EMSCRIPTEN_KEEPALIVE const std::uint8_t* readPixels(int width, int height) {
  Instance& self = instance();
  if (!self.engine.shared.graphics) return nullptr;
  self.pixels.resize(std::size_t{4} * width * height);
  // A read that fails leaves them as they were, and the canvas has no clear pixel.
  self.pixels[3] = 0;
  self.engine.shared.graphics->renderer->read({}, {{0, 0}, {width, height}}, self.pixels.data());
  return self.pixels[3] == 0 ? nullptr : self.pixels.data();
}

}  // extern "C"
