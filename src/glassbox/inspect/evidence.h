#pragma once

#include "glassbox/inspect/blame.h"
#include "glassbox/inspect/primitive_fates.h"
#include "glassbox/inspect/survey.h"

namespace glassbox::inspect {

// An object that makes no difference to the picture, and why. The page puts it into words.
struct Invisible {
  struct Vertex {
    std::uint32_t index;
    int instance;
    glm::vec4 clip;
  };

  // The first of its draws.
  int draw = 0;
  Cause cause = Cause::Degenerate;
  Blame blame{};

  // For one that covers no pixel.
  int primitives = 0;
  // How many of them got as far as `cause`. The others were lost before it.
  int affected = 0;
  // The range of gl_Position, and of the same divided by w.
  glm::vec4 clipLow{INFINITY}, clipHigh{-INFINITY}, ndcLow{INFINITY}, ndcHigh{-INFINITY};
  // A few of one instance, to tell by how the shader uses its matrices.
  std::vector<Vertex> vertices{};

  // For one that does: how many, one of them, and the colour that it gives that one.
  int pixels = 0;
  glm::ivec2 pixel{0};
  Color color{0};
  bool isBlended = false;
  // The first draw of what hides it.
  std::optional<int> hiddenBy{};
  // For one that is hidden: what became of one of its fragments, and at what depth.
  pipeline::Fate fate = pipeline::Fate::Written;
  float depth = 0;
};

// Finds the cause for an object that is known not to show.
class EvidenceSearch {
 public:
  // `faint` is a fragment of the object's that reaches the picture, if any does.
  EvidenceSearch(Frame& frame, const Survey& survey, int object,
                 const std::optional<Fragment>& faint);

  bool advance(std::int64_t& work);

  Invisible result;
  // False if a shader did not end.
  bool isKnown = true;

 private:
  void followFragment(const Fragment& fragment);
  void followBatch();

  Frame& frame_;
  // Those whose vertices are still to be followed.
  Slice draws_;
  bool inDraw_ = false;
  pipeline::BoundDraw bound_;
  pipeline::Assembler assembler_;
  pipeline::Batch batch_;
  pipeline::ShadedVertices shaded_;
  std::optional<VertexPlace> notFinite_;
  int spent_ = 0;
};

}  // namespace glassbox::inspect
