#include "glassbox/scene/walk_trace.h"

namespace glassbox {
namespace {

void trace(const TreeNode& node, int child, std::vector<WalkMove>& moves) {
  moves.push_back({WalkMove::Kind::Push, node.system(), child});
  if (!node.objectName().empty()) moves.push_back({WalkMove::Kind::Draw, node.system(), child});
  for (int i = 0; i < node.childCount(); ++i) trace(node.child(i), i, moves);
  moves.push_back({WalkMove::Kind::Pop, node.system(), child});
}

}  // namespace

std::vector<WalkMove> traceWalk(const TreeNode& root) {
  std::vector<WalkMove> moves;
  trace(root, 0, moves);
  return moves;
}

TreePath pathAfter(std::span<const WalkMove> moves) {
  TreePath path;
  // The root has no place in a path, and the node that the last move pops is still wanted.
  for (std::size_t i = 1; i < moves.size(); ++i) {
    if (moves[i - 1].kind == WalkMove::Kind::Pop) path.pop_back();
    if (moves[i].kind == WalkMove::Kind::Push) path.push_back(moves[i].child);
  }
  return path;
}

const CoordinateSystem* topOfStack(const CoordinateSystem& root, int moves) {
  const std::vector<WalkMove> all = traceWalk(root);
  if (moves < 1 || moves > static_cast<int>(all.size())) return nullptr;
  const WalkMove& last = all[moves - 1];
  return last.kind == WalkMove::Kind::Pop ? last.system->parent() : last.system;
}

}  // namespace glassbox
