#pragma once

#include <set>

#include "glassbox/pipeline/draw_call.h"

// WebGL in software. It carries out a DrawList with no GPU, gives the same numbers on every
// machine, and can be watched at any point. draw_call.cpp takes a draw through the stages.
namespace glassbox::pipeline {

class Pipeline {
 public:
  using TargetsByPass = std::map<int, RenderTargets>;

  // Of the canvas, only `pixels` are drawn. Passes into textures are drawn whole; or not at all, if
  // `known` has the `targetsBefore` of an earlier run.
  Pipeline(const DrawList& list, Caches& caches, PixelSet pixels, Observer* observer = nullptr,
           std::optional<TargetsByPass> known = std::nullopt);
  Pipeline(const Pipeline&) = delete;

  // Goes on until it is finished, when it returns true, or until `work` has fallen below 0. One
  // unit is about one instruction on one quad.
  bool advance(std::int64_t& work);
  void finish();

  Framebuffer canvas;
  RenderTargets targets;
  // As each pass on the canvas found them, by its place in the list.
  TargetsByPass targetsBefore;
  // Those that were given up because a shader did not end, or could not be run at all.
  std::vector<int> stoppedDraws;

 private:
  void beginPass(const Pass& pass, std::int64_t& work);
  bool beginDraw(const Pass& pass);
  void endPass(const Pass& pass);

  const DrawList& list_;
  Caches& caches_;
  PixelSet pixels_;
  Observer* observer_;
  bool knowsTargets_;
  bool copiesCanvas_ = false;

  int pass_ = 0;
  int draw_ = 0;
  bool inPass_ = false;
  bool inDraw_ = false;
  Framebuffer offScreen_;
  PixelSet allOffScreen_{Region()};
  Destination destination_;
  DrawCall call_;
  std::set<const LinkedProgram*> endless_;
};

}  // namespace glassbox::pipeline
