#include "glassbox/scene/walk_trace.h"

#include "glassbox/scene/walk.h"

namespace glassbox {
namespace {

struct Tracer : Visitor {
  std::vector<WalkMove> moves;

  void enter(const CoordinateSystem& system, const Mat3Stack& /*stack*/) override {
    moves.push_back({WalkMove::Kind::Push, &system});
  }
  void visitShapes(const CoordinateSystem& system, const Mat3Stack& /*stack*/) override {
    moves.push_back({WalkMove::Kind::Draw, &system});
  }
  void leave(const CoordinateSystem& system, const Mat3Stack& /*stack*/) override {
    moves.push_back({WalkMove::Kind::Pop, &system});
  }
};

}  // namespace

std::vector<WalkMove> traceWalk(const CoordinateSystem& root) {
  Tracer tracer;
  walk(root, tracer);
  return std::move(tracer.moves);
}

const CoordinateSystem* topOfStack(const CoordinateSystem& root, int moves) {
  const std::vector<WalkMove> trace = traceWalk(root);
  if (moves < 1 || moves > static_cast<int>(trace.size())) return nullptr;
  const WalkMove& last = trace[moves - 1];
  return last.kind == WalkMove::Kind::Pop ? last.system->parent() : last.system;
}

}  // namespace glassbox
