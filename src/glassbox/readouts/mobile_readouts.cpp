#include <algorithm>
#include <cmath>

#include "glassbox/math/angle.h"
#include "glassbox/readouts/tables.h"
#include "glassbox/scene/picking.h"
#include "glassbox/scene/walk_trace.h"

namespace glassbox {
namespace {

// What a matrix does to the x axis, which is all there is to say while scales are uniform.
Table::Row describeMatrix(const std::string& name, const glm::mat3& matrix) {
  const float degrees =
      angleAfter(std::round(glm::degrees(std::atan2(matrix[0].y, matrix[0].x))), 0, 0);
  return {name, tuple(glm::vec2(matrix[2]), 2), fixed(degrees, 0) + "°",
          fixed(glm::length(glm::vec2(matrix[0])), 2)};
}

void appendTree(const CoordinateSystem& system, const std::string& branch,
                const std::string& indent, const CoordinateSystem* marked, Table& table) {
  constexpr std::size_t mostTreeRows = 30;
  if (table.rows.size() == mostTreeRows) {
    table.note = "and more";
    return;
  }
  if (&system == marked) table.marked = static_cast<int>(table.rows.size());
  const bool named = !system.objectName.empty() && system.objectName != system.name();
  table.rows.push_back({branch + system.name() + (named ? "  ● " + system.objectName : "")});
  for (const auto& child : system.children()) {
    if (!table.note.empty()) return;
    const bool last = child == system.children().back();
    appendTree(*child, indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "), marked,
               table);
  }
}

std::string describeMove(const WalkMove& move) {
  const CoordinateSystem& system = *move.system;
  if (move.kind == WalkMove::Kind::Draw)
    return "draw " + system.objectName + " with the top matrix.";
  if (move.kind == WalkMove::Kind::Pop) return "pop, to leave " + system.name() + ".";
  return "push, then multiply by the pose of " + system.name() + ".";
}

}  // namespace

Table poseTable(const CoordinateSystem& system) {
  Table table;
  table.header = {"measured in", "origin", "angle", "scale"};
  if (system.parent() != nullptr) {
    table.rows.push_back(describeMatrix(system.parent()->name(), system.pose.parentFromLocal()));
  }
  table.rows.push_back(describeMatrix("the world", system.worldFromLocal()));
  return table;
}

Table treeTable(const CoordinateSystem& root, const CoordinateSystem* marked) {
  Table table;
  table.style = Table::Style::Lines;
  appendTree(root, "", "", marked, table);
  return table;
}

Table stackTable(const CoordinateSystem& root, int moves) {
  Table table;
  table.header = {"top first", "origin", "angle", "scale"};
  for (const CoordinateSystem* system = topOfStack(root, moves); system != nullptr;
       system = system->parent()) {
    table.rows.push_back(describeMatrix(system->name(), system->worldFromLocal()));
  }
  table.rows.push_back(describeMatrix("identity", glm::mat3(1)));
  table.marked = 0;

  const std::vector<WalkMove> trace = traceWalk(root);
  moves = std::min(moves, static_cast<int>(trace.size()));
  table.note = moves == 0 ? "The walk has not begun."
                          : "Move " + std::to_string(moves) + ": " + describeMove(trace[moves - 1]);
  return table;
}

Table pickTable(const CoordinateSystem& root, glm::vec2 worldPoint, std::string_view picked) {
  Table table;
  table.header = {"topmost first", "the point, in its system", "inside"};
  const std::vector<WalkMove> trace = traceWalk(root);
  for (auto move = trace.rbegin(); move != trace.rend(); ++move) {
    const bool full = table.rows.size() == mostRows;
    if (full && table.marked >= 0) break;
    if (move->kind != WalkMove::Kind::Draw) continue;
    const std::optional<glm::vec2> point = localPoint(move->system->worldFromLocal(), worldPoint);
    const bool inside = point && shapesContain(*move->system, *point);
    const bool isPicked = move->system->objectName == picked;
    if (full && !isPicked) continue;
    // However far down the list it is, the one that was picked gets a row.
    if (full) table.rows.pop_back();
    if (isPicked) table.marked = static_cast<int>(table.rows.size());
    table.rows.push_back(
        {move->system->objectName, point ? tuple(*point, 2) : "", inside ? "yes" : "no"});
  }
  table.note = "The point is " + tuple(worldPoint, 2) + " in the world.";
  return table;
}

}  // namespace glassbox
