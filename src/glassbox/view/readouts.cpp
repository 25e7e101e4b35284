#include "glassbox/view/readouts.h"

#include <algorithm>

#include "glassbox/math/angle.h"
#include "glassbox/math/transform.h"
#include "glassbox/scene/walk_trace.h"

namespace glassbox {
namespace {

Table oneRow(Table::Row header, Table::Row row) {
  return {Table::Style::Grid, std::move(header), {std::move(row)}, -1, ""};
}

Table onlyANote(std::string note) { return {Table::Style::Grid, {}, {}, -1, std::move(note)}; }

Table angleTable(const Placement& placement) {
  const Object& object = *placement.object;
  if (object.matrix) return onlyANote("It is placed by a matrix, and not by angles.");
  glm::vec3 degrees = placement.pose.orientation;
  if (object.turn) {
    const glm::quat whole = quaternionOf(degrees) * object.turn->valueAt(object.turn->at);
    degrees = glm::degrees(glm::eulerAngles(whole));
  }
  const auto angle = [degrees](int axis) {
    return fixed(angleAfter(std::round(degrees[axis]), 0, 0), 0) + "°";
  };
  return oneRow({"about x", "about y", "about z"}, {angle(0), angle(1), angle(2)});
}

Table readOutOfMesh(View& view, Reading reading, const Placement& placement,
                    const Viewport& viewport) {
  const Object& object = *placement.object;
  const Mesh& mesh = *object.mesh;
  switch (reading) {
    case Reading::Vertices:
      return vertexTable(placement, viewport);
    case Reading::VertexBuffer:
      return vertexBufferTable(mesh);
    case Reading::Primitives:
      return primitiveTable(object);
    case Reading::Facing:
      return facingTable(placement, viewport);
    case Reading::Program:
      return programTable(view.lesson().diagnostics());
    default:
      return oneRow(
          {"vertices", "indices", cornersPerPrimitive(mesh.mode) == 3 ? "triangles" : "primitives"},
          {grouped(mesh.vertexCount()), grouped(static_cast<std::int64_t>(mesh.indices.size())),
           grouped(primitiveCount(mesh))});
  }
}

Table readOutOfObject(View& view, Reading reading, const Placement& placement,
                      const Viewport& viewport) {
  switch (reading) {
    case Reading::ModelMatrix:
      return matrixTable(placement.worldFromModel);
    case Reading::Determinant:
      return determinantTable(placement.worldFromModel);
    case Reading::Rotation:
      return rotationTable(placement.worldFromModel);
    case Reading::MvpMatrix:
      return matrixTable(viewport.clipFromEye() * viewport.eyeFromWorld() *
                         placement.worldFromModel);
    case Reading::Angles:
      return angleTable(placement);
    case Reading::Bounce: {
      const BounceState state = placement.bounce.value_or(BounceState());
      return oneRow({"tick", "y", "v"},
                    {grouped(state.tick), fixed(state.y, 4), fixed(state.v, 4)});
    }
    default:
      return placement.object->mesh
                 ? readOutOfMesh(view, reading, placement.ofInstance(0), viewport)
                 : Table();
  }
}

Table readOutIn3d(View& view, const Readout& readout) {
  const std::vector<Placement>& placements = view.placements();
  const Layout layout = view.layout(placements);
  const Pane* named = layout.find(readout.camera);
  const Viewport& viewport = (named != nullptr ? *named : layout.cameras[0]).viewport;
  if (readout.shows == Reading::ViewMatrix) return matrixTable(viewport.eyeFromWorld());
  if (readout.shows == Reading::ProjectionMatrix) return matrixTable(viewport.clipFromEye());

  const Landmarks landmarks(view.scene(), placements, layout);
  std::vector<const PlacedMark*> marks;
  for (const std::string& name : readout.marks) {
    // While an edit is broken, the page may be ahead of the scene.
    const PlacedMark* mark = landmarks.markNamed(name);
    if (mark == nullptr || mark->points.empty()) return {};
    marks.push_back(mark);
  }
  if (readout.shows == Reading::Marks) return markTable(marks, !lookAtOf(viewport.camera()));
  if (readout.shows == Reading::Spaces) return spacesTable(marks, viewport);

  const auto found =
      std::find_if(placements.begin(), placements.end(),
                   [&readout](const Placement& each) { return each.object->name == readout.of; });
  if (found == placements.end()) return {};
  if (readout.shows != Reading::Coverage)
    return readOutOfObject(view, readout.shows, *found, viewport);
  const Mesh* mesh = found->object->mesh.get();
  if (mesh == nullptr || !mesh->rasterisedFrom) return {};
  return coverageTable(*mesh,
                       transformPoint(glm::inverse(found->worldFromModel), marks[0]->points[0]));
}

bool isAboutDraws(const Readout& readout) {
  return readout.shows == Reading::Calls || readout.shows == Reading::Attributes ||
         readout.shows == Reading::Uniforms;
}

Table readOutOfDraws(const DrawList& list, const Readout& readout) {
  std::vector<Draw> draws;
  // An object's inputs are wanted as the picture has them, unless a pass is asked for.
  for (const Pass& pass : list.passes) {
    const bool isWanted =
        readout.camera.empty()
            ? !pass.isOverlay && (readout.shows == Reading::Calls || pass.target.isCanvas())
            : pass.label == readout.camera;
    const std::span<const Draw> own = pass.draws.of(list.draws);
    if (isWanted) draws.insert(draws.end(), own.begin(), own.end());
  }
  if (readout.shows == Reading::Calls) return callTable(draws);
  for (const Draw& draw : draws) {
    if (draw.isOverlay || draw.label != readout.of) continue;
    return readout.shows == Reading::Uniforms ? uniformTable(list, draw)
                                              : attributeTable(list, draw);
  }
  return {};
}

Table readOutOfSystem(Reading reading, const CoordinateSystem& system) {
  if (reading == Reading::Pose) return poseTable(system);
  return matrixTable(reading == Reading::LocalMatrix ? system.pose.parentFromLocal()
                                                     : system.worldFromLocal());
}

Table countTable(const View& view) {
  const DrawCounts& counts = view.counts();
  const double rate = view.moves() && !view.clock.paused ? view.framesPerSecond() : 0;
  return oneRow({view.scene().objects.empty() ? "bodies" : "objects", "draw calls", "vertices",
                 "frames a second"},
                {grouped(view.bodyCount()), grouped(counts.drawCalls), grouped(counts.vertices),
                 rate > 0 ? fixed(rate, rate < 10 ? 1 : 0) : "–"});
}

// Where the walk has got to, or else what is selected.
const CoordinateSystem* systemOfInterest(View& view, const CoordinateSystem& root) {
  const std::optional<int> moves = view.scene().walkUpTo;
  return moves ? topOfStack(root, *moves) : root.find(view.selected);
}

Table readOut(View& view, const Readout& readout) {
  // `readOutAll` replaces this, if there is a draw list.
  if (isAboutDraws(readout)) return onlyANote("WebGL is not running just now.");
  if (readout.shows == Reading::Counts) return countTable(view);
  if (readout.shows == Reading::Pick)
    return view.lastPick.value_or(onlyANote("Click the picture."));
  if (readout.shows < Reading::LocalMatrix || readout.shows == Reading::Marks ||
      readout.shows == Reading::Spaces)
    return readOutIn3d(view, readout);

  const CoordinateSystem& root = view.mobile().root();
  if (readout.shows == Reading::Tree) return treeTable(root, systemOfInterest(view, root));
  if (readout.shows == Reading::Stack)
    return stackTable(root, view.scene().walkUpTo.value_or(allPrimitives));
  const CoordinateSystem* system = root.find(readout.of);
  return system == nullptr ? Table() : readOutOfSystem(readout.shows, *system);
}

}  // namespace

void recordPick(View& view, glm::vec2 worldPoint) {
  // The tree of a large scene is slow to build, so only a step that shows the table makes it.
  for (const Readout& readout : view.lesson().page().readouts) {
    if (readout.shows == Reading::Pick)
      view.lastPick = pickTable(view.mobile().root(), worldPoint, view.selected);
  }
}

std::vector<Table> readOutAll(View& view) {
  const std::vector<Readout>& readouts = view.lesson().page().readouts;
  std::vector<Table> tables;
  tables.reserve(readouts.size());
  for (const Readout& readout : readouts) {
    Table& table = tables.emplace_back(readOut(view, readout));
    if (!readout.rowColors.empty()) table.rowColors = readout.rowColors;
    if (!readout.columnColors.empty()) table.columnColors = readout.columnColors;
  }

  // One draw list serves all that are about it. Of a frame in several lists, the first is enough.
  bool wanted = std::any_of(readouts.begin(), readouts.end(), isAboutDraws);
  if (!wanted) return tables;
  view.compose(
      [&](const DrawList& list) {
        for (std::size_t i = 0; wanted && i < readouts.size(); ++i) {
          if (isAboutDraws(readouts[i])) tables[i] = readOutOfDraws(list, readouts[i]);
        }
        wanted = false;
      },
      View::Purpose::Readouts);
  return tables;
}

}  // namespace glassbox
