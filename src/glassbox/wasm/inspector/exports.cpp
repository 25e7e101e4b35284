// The inspector's whole face to JavaScript. web/inspector/frame.ts is the other side.
#include <emscripten/emscripten.h>

#include "glassbox/wasm/inspector/inspector.h"

namespace {

glassbox::inspect::Inspector inspector;
// JavaScript reads it straight from memory, so it lasts until the next call.
std::string reply;
glassbox::capture::Burst burst;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* runCommand(int frame, const char* command, int commandLength,
                                            const char* payload, int payloadLength) {
  reply = glassbox::replyTo(inspector, frame, std::string_view(command, commandLength),
                            std::string_view(payload, payloadLength));
  return reply.c_str();
}

EMSCRIPTEN_KEEPALIVE std::uint8_t* placeForBuffer(int id, std::size_t size) {
  return inspector.unpacker.placeFor(id, size);
}

// A page's calls come in every frame, so they go straight into memory, and not as a message.
EMSCRIPTEN_KEEPALIVE double* placeForCalls(std::size_t words) {
  burst.words.resize(words);
  return burst.words.data();
}

EMSCRIPTEN_KEEPALIVE int recordCalls(int context, bool followsShowing) {
  burst.followsShowing = followsShowing;
  return static_cast<int>(inspector.record(context, burst));
}

}  // extern "C"
