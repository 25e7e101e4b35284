// The judge's whole face to JavaScript. web/exercise/court.ts is the other side.
#include <emscripten/emscripten.h>

#include "glassbox/wasm/judge/court.h"

extern "C" EMSCRIPTEN_KEEPALIVE const char* runCommand(int view, const char* command,
                                                       int commandLength, const char* payload,
                                                       int payloadLength) {
  static glassbox::exercise::Court court;
  // JavaScript reads it straight from memory, so it lasts until the next call.
  static std::string reply;
  reply = glassbox::replyTo(court, view, std::string_view(command, commandLength),
                            std::string_view(payload, payloadLength));
  return reply.c_str();
}
