// The judge's whole face to JavaScript. web/exercise/module.ts is the other side.
#include <emscripten/emscripten.h>

#include "glassbox/wasm/judge/module.h"

extern "C" EMSCRIPTEN_KEEPALIVE const char* runCommand(int view, const char* command,
                                                       int commandLength, const char* payload,
                                                       int payloadLength) {
  static glassbox::exercise::JudgeModule judgeModule;
  // JavaScript reads it straight from memory, so it lasts until the next call.
  static std::string reply;
  reply = glassbox::replyTo(judgeModule, view, std::string_view(command, commandLength),
                            std::string_view(payload, payloadLength));
  return reply.c_str();
}
