#pragma once

#include <string_view>

#include "glassbox/pipeline/pipeline.h"

// The inspector knows a picture only by its DrawList, which it runs through the software pipeline.
namespace glassbox::inspect {

using pipeline::Fragment;

// Draws on the canvas that follow one another and have the same label, such as a model's parts.
struct DrawnObject {
  Slice draws;
  int pass = 0;
};

inline constexpr int noObject = -1;

// One vertex of one draw.
struct VertexPlace {
  int draw = 0;
  int instance = 0;
  std::uint32_t index = 0;
};

class Frame {
 public:
  Frame(DrawList drawn, pipeline::Caches& shared);
  Frame(const Frame&) = delete;

  const DrawList list;
  pipeline::Caches& caches;
  // What the first run of the pipeline left, so that no later one draws the render targets again.
  std::optional<pipeline::Pipeline::TargetsByPass> targetsBefore;

  const std::vector<DrawnObject>& objects() const { return objects_; }
  // `noObject` for an overlay, and for a draw into a texture.
  int objectOf(int draw) const { return objectOf_[draw]; }
  const std::string& nameOf(int object) const {
    return list.draws[objects_[object].draws.first].label;
  }
  // Of several that have the name, the one in the pass with this label, or else the first.
  int objectNamed(std::string_view name, std::string_view pass = "") const;
  VertexPlace vertexOf(int object, int index, int instance) const;
  int passNumberOf(int draw) const { return passOf_[draw]; }
  const Pass& passOf(int draw) const { return list.passes[passOf_[draw]]; }
  // Its place among all the primitives of its object.
  int numberInObject(const Fragment& fragment) const;

  // False if the draw's shaders cannot be run.
  bool bind(pipeline::BoundDraw& bound, int draw);
  // The canvas, for a person to see: four bytes to a pixel, and the top row first.
  static std::vector<std::uint8_t> imageOf(const pipeline::Framebuffer& canvas);

 private:
  std::vector<DrawnObject> objects_;
  std::vector<int> objectOf_;
  std::vector<int> passOf_;
  // For each draw: how many its object has had in earlier draws.
  std::vector<int> earlierPrimitives_;
};

// Whether a person would take two colours for the same. A step or two in 255 cannot be seen.
bool looksSame(Color a, Color b, float steps = 2);

bool isFinite(glm::vec4 value);

}  // namespace glassbox::inspect
