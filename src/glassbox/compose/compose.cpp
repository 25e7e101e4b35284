#include "glassbox/compose/compose.h"

#include "glassbox/compose/object_draws.h"
#include "glassbox/compose/overlays.h"
#include "glassbox/compose/shape_draws.h"
#include "glassbox/scene/walk_trace.h"

namespace glassbox {
namespace {

// One draw for all that has been sketched since the last.
void addSketchDraw(const PassContext& pass) {
  std::vector<OverlayVertex>& strokes = pass.resources.strokes;
  if (strokes.empty()) return;
  addOverlayTriangles(
      strokes, {.depth = DepthTest{Comparison::LessOrEqual, false}, .blend = Blend{alphaBlending}},
      pass);
  strokes.clear();
}

void sketchUnderScene(Sketch& sketch, const PosedScene& posed) {
  const Scene& scene = posed.scene;
  if (scene.show.grid) sketchGrid(sketch, scene.background);
  if (scene.show.orbits) sketchOrbits(sketch, posed.mobile.flat(), scene.background);
}

void sketchOverScene(Sketch& sketch, const PosedScene& posed, bool fromOutside) {
  const Scene& scene = posed.scene;
  const Color background = scene.background;
  if (scene.show.axes) sketchWorldAxes(sketch);

  const FlatMobile& bodies = posed.mobile.flat();
  if (scene.show.names) sketchBodyNames(sketch, bodies, background);
  if (const std::optional<int> body = bodies.find(posed.selected))
    sketchSelection(sketch, bodies, *body, background);
  const auto show = [&](const CoordinateSystem* system) {
    if (system != nullptr) sketchSystem(sketch, *system, bodies, background);
  };
  for (const std::string& name : scene.show.systems) show(posed.mobile.tree().root().find(name));
  if (scene.walkUpTo) show(topOfStack(posed.mobile.tree().root(), *scene.walkUpTo));

  for (const Placement& placement : posed.placements)
    sketchObjectOverlays(sketch, placement, background);

  if (!posed.layout.outside) return;
  if (fromOutside) sketchFrustum(sketch, posed.layout.own, background);
  sketch.annotate({Annotation::Style::Caption, sketch.viewport().corner() + glm::vec2(10, 16),
                   fromOutside ? "From outside" : "From the eye", inkOn(background, 0.8F)});
}

// Clear, draw the overlays that lie under the scene, draw the scene, and draw the overlays over it.
void addPass(const PosedScene& posed, const PassContext& pass, bool fromOutside,
             std::vector<Annotation>& annotations, const DrawListSink& submit) {
  // A slightly different shade sets the outside view apart.
  const Color own = posed.scene.background;
  const glm::vec3 background = fromOutside ? glm::mix(own, inkOn(own), 0.09F) : own;
  const Region region = pass.inputs.canvas.regionOf(pass.viewport);
  pass.list.beginPass({.viewport = region,
                       .scissor = region,
                       .clear = {Color(background, 1), 1},
                       .isOverlay = fromOutside});

  Sketch sketch(pass.viewport, pass.resources.strokes, annotations);
  sketchUnderScene(sketch, posed);
  addSketchDraw(pass);

  for (const Placement& placement : posed.placements) {
    const Object& object = *placement.object;
    if (!object.mesh) continue;
    ProgramCache& programs = pass.resources.programs;
    addObjectDraws(placement,
                   pass.inputs.isForInspector ? programs.forInspector(object.material.shaders)
                                              : programs.get(object.material.shaders),
                   pass);
  }
  // A 2D scene is drawn shape by shape, by a walk of its tree, or else in a few large batches.
  if (posed.mobile.walks()) {
    addShapeDraws(posed.mobile.tree().root(), posed.scene.walkUpTo, pass);
  } else {
    addBatchedDraws(posed.mobile.flat(), pass, [&pass, &submit] {
      // Too many vertices to hold at once: submit what there is, and go on in an empty list.
      submit(pass.list);
      Pass rest = std::move(pass.list.passes.back());
      rest.clear = {};
      pass.list.clear();
      pass.list.beginPass(std::move(rest));
    });
  }

  for (const Placement& placement : posed.placements) {
    if (placement.object->mesh && placement.object->show.wireframe)
      addWireframeDraw(placement, pass);
  }
  sketchOverScene(sketch, posed, fromOutside);
  addSketchDraw(pass);
}

}  // namespace

Layout layOut(const Camera& camera, const std::optional<Camera>& outside, glm::vec2 size) {
  if (!outside) return {Viewport(camera, {0, 0}, size), std::nullopt};
  const glm::vec2 step = size.x >= size.y ? glm::vec2(size.x / 2, 0) : glm::vec2(0, size.y / 2);
  return {Viewport(camera, {0, 0}, size - step), Viewport(*outside, step, size - step)};
}

void composeFrame(const PosedScene& posed, const FrameInputs& inputs, DrawResources& resources,
                  std::vector<Annotation>& annotations, const DrawListSink& submit) {
  DrawList& list = resources.list;
  // Not empty if the last frame ran out of memory half way.
  list.clear();
  resources.strokes.clear();
  annotations.clear();
  list.canvas.size = inputs.canvas.pixels;
  // Some lessons have a second camera, which looks at the scene's own camera from outside.
  const auto& [own, outside] = posed.layout;
  addPass(posed, {list, own, inputs, resources}, false, annotations, submit);
  if (outside) addPass(posed, {list, *outside, inputs, resources}, true, annotations, submit);
  // View::draw passes the list on to the renderer.
  submit(list);
  // The list shares this scene's meshes and pictures, and must not keep them alive after the frame.
  list.clear();
}

}  // namespace glassbox
