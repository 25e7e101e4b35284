#pragma once

#include <memory>
#include <optional>

#include "glassbox/draw/buffer.h"
#include "glassbox/webgl/call.h"

namespace glassbox::webgl {

using Bytes = std::vector<std::uint8_t>;

inline constexpr char fromFeedback[] = "a buffer that transform feedback wrote";

struct BufferObject {
  int id = 0;
  // Recorded draws share them, so they are copied before a change. Null before bufferData.
  std::shared_ptr<Bytes> bytes{};
  // The kind of array that it was last filled from, or 0 if it has only been given a size.
  int givenAs = 0;
  Site filledAt = 0;
  // How far recorded draws read these bytes; and how often the bytes have had to be copied for
  // them.
  std::size_t readUpTo = 0;
  int copies = 0;
  // It was written in parts, so it may well be larger than what is drawn from it.
  bool isPatched = false;
  // For one that was given only a size: the starts and ends of what has been written since. It is
  // dropped when there are too many to keep.
  std::optional<std::vector<std::pair<std::size_t, std::size_t>>> written{};
  // It has been bound at some vertexAttribPointer.
  bool isPointedAt = false;
  // What wrote it on the GPU, where we cannot see.
  const char* unknown = nullptr;
  // Of the first bindBuffer. WebGL keeps indices apart from all else.
  int target = 0;
  std::optional<Refusal> refusedData{};

  std::size_t size() const { return bytes ? bytes->size() : 0; }
  Buffer contents() const { return bytes ? bufferWithin<std::uint8_t>(bytes, *bytes) : Buffer(); }
};

// What vertexAttribPointer and its kin have said about one location.
struct AttributeArray {
  // Without its bytes, which are whatever `buffer` holds at the time of a draw.
  Attribute format{.enabled = false};
  std::shared_ptr<BufferObject> buffer{};
  bool hasPointer = false;
  Site pointedAt = 0;
  bool wasDisabled = false;
  Site enabledAt = 0;
  // The last vertexAttribPointer and its arguments, if GL refused it.
  std::optional<Refusal> refusedPointer{};
  Attribute refusedFormat{};
  std::shared_ptr<BufferObject> refusedBuffer{};
  // Its type packs four numbers into 32 bits, which the pipeline does not read.
  bool isPacked = false;
};

struct VertexArray {
  std::vector<AttributeArray> arrays = std::vector<AttributeArray>(16);
  std::shared_ptr<BufferObject> elements{};
};

}  // namespace glassbox::webgl
