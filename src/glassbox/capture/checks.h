#pragma once

#include "glassbox/capture/capture.h"
#include "glassbox/capture/sentences.h"

// What can be told from a page's calls alone, with no pixel drawn.
namespace glassbox::capture {

// One draw call, at the moment that it is made.
struct DrawCheck {
  const webgl::Context& context;
  const webgl::Call& call;
  const webgl::DrawArguments& arguments;
  const Draw& draw;
  int number;
  Suspects& suspects;

  const webgl::ProgramObject& program() const { return *context.program; }
  std::string at(Site site) const { return capture::at(context.names, site); }
  // "the draw at main.js:88"
  std::string theDraw() const { return "the draw" + at(call.site); }
  void suspect(Suspect found) const { suspects.add(number, std::move(found)); }
};

// An attribute that the draw's program reads.
struct ReadAttribute {
  const ProgramInput* input;
  int location;
  const webgl::AttributeArray* array;

  const Attribute& format() const { return array->format; }
};

// How far into their buffers a frame's draws have read so far, and what waits on that.
struct BufferUse {
  struct LeftOver {
    int buffer;
    std::int64_t reach;
    int draw;
    Suspect suspect;
  };

  std::map<int, std::int64_t> reach;
  // Each holds only if no other draw reads further.
  std::vector<LeftOver> leftOvers;

  // It is remembered, as finding it means reading every index.
  std::int64_t verticesReadBy(const Draw& draw) {
    if (!draw.indices) return draw.verticesRead();
    const auto [known, isNew] = vertices.try_emplace(
        {draw.indices->buffer.bytes.get(), draw.indices->type, draw.range.first, draw.range.count});
    if (isNew) known->second = draw.verticesRead();
    return known->second;
  }
  std::map<std::tuple<const void*, NumberType, int, int>, std::int64_t> vertices;
};

// draw_checks.cpp. False if GL draws nothing for it.
bool checkDraw(const DrawCheck& check, BufferUse& use);
// attribute_checks.cpp. False if GL must refuse the draw.
bool checkAttributes(const DrawCheck& check, BufferUse& use);
// layout_checks.cpp. For attributes that are enabled, and whose buffers have data.
void checkLayout(const DrawCheck& check, std::span<const ReadAttribute> attributes,
                 std::int64_t vertices, BufferUse& use);
// uniform_checks.cpp
void checkUniforms(const DrawCheck& check);
// texture_checks.cpp. False if the draw samples the texture that it draws into.
bool checkTextures(const DrawCheck& check);
// The same file. It says why a texture that a draw found empty is so, now that more is known.
void explainEmptyTextures(const webgl::Context& context, const PageFacts& page, Suspects& suspects);
// shader_checks.cpp
Suspect suspectFor(const webgl::Context& context, const webgl::BuildFailure& failure);
// The first error of a shader that did not compile, on the shader's own line.
Diagnostic compileErrorOf(const webgl::BuildFailure& failure, bool isWebGl2);
// frame_checks.cpp. For when the last call of a frame has been made.
void checkFrame(const webgl::Context& context, const CapturedFrame& frame, Suspects& suspects);

}  // namespace glassbox::capture
