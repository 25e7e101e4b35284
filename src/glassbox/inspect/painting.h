#pragma once

#include <unordered_map>

#include "glassbox/inspect/false_color.h"
#include "glassbox/inspect/shown_values.h"

namespace glassbox::inspect {

// Works out a variable, as it is at one moment's line, wherever the traced object shows. One of the
// vertex shader's is interpolated, as a varying would be.
class Painting final : public pipeline::Observer {
 public:
  // `time` is as in glsl::Watch.
  Painting(Frame& frame, const Trace& trace, int moment, const Shown& part, int time);

  // Returns true whenever it has a finer picture than before. A heavy shader gives several.
  bool advance(std::int64_t& work);
  bool isFinished() const { return !pipeline_ && stride_ == 1; }
  // Whether some pixels are missing, because a shader did not end.
  bool wasStopped() const { return wasStopped_; }
  FalseColor picture() const;

  pipeline::Interest interestIn(int draw) const override;
  void see(const Fragment& fragment) override;

 private:
  PaintedPixel watchedIn(const glsl::Machine& machine, int lane) const;
  PaintedPixel atVertex(const Fragment& fragment, std::uint32_t vertex);

  Frame& frame_;
  int object_;
  std::shared_ptr<pipeline::LinkedProgram> program_;
  bool isVertex_;
  glsl::ValueType type_;
  glsl::Watch watch_;

  // Only every so many quads are drawn, across and up.
  int stride_;
  bool hasBegun_ = false;
  bool wasStopped_ = false;
  std::optional<pipeline::Pipeline> pipeline_;
  std::vector<PaintedPixel> pixels_;

  // For the draw and the instance in hand, by runs of consecutive vertices.
  std::pair<int, int> shadedFor_{-1, -1};
  pipeline::BoundDraw bound_;
  std::unordered_map<std::uint32_t, std::array<PaintedPixel, glsl::lanesPerRun>> vertices_;
};

}  // namespace glassbox::inspect
