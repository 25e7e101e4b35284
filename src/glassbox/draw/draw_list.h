#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glassbox/draw/buffer.h"
#include "glassbox/draw/mode.h"
#include "glassbox/draw/program.h"
#include "glassbox/draw/render_state.h"
#include "glassbox/draw/texture.h"

// A frame as plain data: all that GL is told, and nothing of where it came from. It can describe
// all of WebGL 1, and WebGL 2 apart from transform feedback. The members of a uniform block are
// listed as uniforms. Our own scenes use only a part of that.
namespace glassbox {

// A run of entries in one of a DrawList's arrays.
struct Slice {
  int first = 0;
  int count = 0;

  bool operator==(const Slice&) const = default;

  template <typename Entry>
  std::span<const Entry> of(const std::vector<Entry>& array) const {
    return std::span(array).subspan(first, count);
  }
};

// Call this before appending to `array`, and `endSlice` afterwards.
template <typename Entry>
Slice beginSlice(const std::vector<Entry>& array) {
  return {static_cast<int>(array.size()), 0};
}

template <typename Entry>
void endSlice(Slice& slice, const std::vector<Entry>& array) {
  slice.count = static_cast<int>(array.size()) - slice.first;
}

// One call of drawArrays or drawElements, with everything that it depends on.
struct Draw {
  // What it draws, for people to read.
  std::string label{};
  // It explains the picture and is no part of the scene: axes, a wireframe and the like.
  bool isOverlay = false;
  // It draws nothing on purpose, as at the start of a scrubber.
  bool isWithheld = false;

  // Null if none was in use, in which case GL draws nothing.
  std::shared_ptr<const Program> program{};
  Slice attributes{};
  // The numbers of all the program's uniforms, in the program's order.
  Slice uniformValues{};
  Slice textures{};

  // Of the indices if there are any, or else of the vertices. With a count of 0, no call is made.
  DrawRange range{};
  std::optional<Indices> indices{};
  int instances = 1;

  // In a list that is only to be read, a call that draws a batch of objects is listed once for
  // each. This is the instance that the object is, and how many the call has; or else 0 and 0.
  struct {
    int instance = 0;
    int count = 0;
  } batch{};

  RenderState state{};

  // The rest are only for a draw that was recorded from a page.

  // GL refused the call, so it draws nothing.
  bool isRefused = false;
  // Something that it depends on and that the list does not have, such as "a compressed texture".
  const char* unknown = nullptr;
  // Then at least its vertices are known, and so which pixels it may cover.
  bool isOnlyColorUnknown = false;

  // False for all but the first object of a batch.
  bool beginsCall() const { return batch.instance == 0; }
  // Such as "drawArrays(TRIANGLES, 0, 3)".
  std::string callText() const;
  // One more than the highest vertex that it reads.
  std::int64_t verticesRead() const;
};

// One image of a texture, to be drawn or copied into.
struct Attachment {
  Texture texture;
  // A cube map's face, or a layer.
  int layer = 0;
  int level = 0;

  bool isSameImage(const Attachment& other) const {
    return texture.id == other.texture.id && layer == other.layer && level == other.level;
  }
};

// A framebuffer. With nothing attached, it is the canvas.
struct Target {
  std::vector<Attachment> colors{};
  std::optional<Attachment> depth{};
  bool hasStencil = false;

  bool isCanvas() const { return colors.empty() && !depth; }
  // The rest are for one that is not the canvas.
  const Attachment& first() const { return colors.empty() ? *depth : colors[0]; }
  glm::ivec2 size() const { return glm::max(glm::ivec2(first().texture.size) >> first().level, 1); }
};

// What the canvas's own framebuffer has.
struct DrawingBuffer {
  glm::ivec2 size{0};
  bool hasAlpha = false;
  bool hasDepth = true;
  bool hasStencil = false;
  // With alpha, the page's own colour shows through it.
  bool isPremultiplied = true;
  glm::vec3 backdrop{1};

  Region region() const { return {{0, 0}, size}; }
  // What a person sees of one of its pixels.
  Color onPage(Color pixel) const {
    if (!hasAlpha) return pixel;
    return {glm::vec3(pixel) * (isPremultiplied ? 1 : pixel.a) + (1 - pixel.a) * backdrop, 1};
  }
};

// From a pass's target into a texture, as copyTexSubImage2D does.
struct Copy {
  Region from;
  Attachment to;
  glm::ivec2 at{0};
};

// What is empty is left as it was.
struct Clear {
  std::optional<Color> color{};
  std::optional<float> depth{};
  std::optional<std::uint8_t> stencil{};
  glm::bvec4 colorMask{true};
};

// A clear, then draws into one rectangle of one target, and then perhaps a copy of the result.
struct Pass {
  Target target{};
  Region viewport{};
  // It confines the clear as well, which the viewport does not.
  std::optional<Region> scissor{};
  Clear clear{};
  Slice draws{};
  std::optional<Copy> copy{};
  // The whole of it explains the picture, as the view from outside a camera does.
  bool isOverlay = false;
  // What its scene calls it, if it has a name.
  std::string label{};
};

// The arrays are flat, so a list that is cleared and filled again keeps its memory.
struct DrawList {
  DrawingBuffer canvas;
  std::vector<Pass> passes;
  std::vector<Draw> draws;
  std::vector<Attribute> attributes;
  // A double holds any float, int or uint exactly. Matrices go column by column.
  std::vector<double> uniformValues;
  std::vector<TextureUnit> textures;

  void beginPass(Pass pass);
  // To the last pass, if one has begun.
  void add(Draw draw);
  // Its passes come after this one's.
  void append(const DrawList& other);
  void clear();

  // Calls `each` with every uniform of the draw's program, and its numbers.
  template <typename Each>
  void forEachUniform(const Draw& draw, Each each) const {
    if (!draw.program) return;
    std::span<const double> rest = draw.uniformValues.of(uniformValues);
    for (const ProgramInput& uniform : draw.program->uniforms) {
      each(uniform, rest.first(uniform.numbers()));
      rest = rest.subspan(uniform.numbers());
    }
  }

  // Null if the draw gives that attribute nothing.
  const Attribute* attributeAt(const Draw& draw, int location) const;
};

}  // namespace glassbox
