#include "glassbox/compose/compose.h"

#include "glassbox/compose/mark_overlays.h"
#include "glassbox/compose/object_batches.h"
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

void sketchOverScene(Sketch& sketch, const PosedScene& posed, const Pane& pane, float letterSize) {
  const Scene& scene = posed.scene;
  const Color background = pane.background;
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

  for (const Placement* placement : shownIn(pane, scene, posed.placements, hasSketch)) {
    const Placement first = placement->ofInstance(0);
    sketchObjectOverlays(sketch, first, background);
    if (!first.object->label.empty()) sketchObjectLabel(sketch, first, background, letterSize);
  }
  for (const Pane& seen : posed.layout.cameras) {
    if (!pane.isOutside() || seen.isOutside()) continue;
    sketchFrustum(sketch, seen.viewport, {{1, 0.8F, 0.25F, 1}, 1.5F, true});
    if (const std::optional<LookAt> look = lookAtOf(seen.viewport.camera()))
      sketch.labelBeyond(look->target, look->eye, 16, "eye", inkOn(background));
  }
  if (pane.caption.empty()) return;
  const float size = 0.85F * letterSize;
  sketch.annotate({Annotation::Style::Caption,
                   pane.viewport.corner() + letterSize * glm::vec2(0.7F, 1.1F),
                   std::string(pane.caption), inkOn(background, 0.8F), 0, std::max(size, 13.0F)});
}

// Clear, draw the overlays that lie under the scene, draw the scene, and draw the overlays over it.
void addPass(const PosedScene& posed, const Landmarks& landmarks, const Pane& pane,
             const PassContext& pass, std::vector<Annotation>& annotations,
             const DrawListSink& submit) {
  const Region region = pass.inputs.canvas.regionOf(pass.viewport);
  pass.list.beginPass({.viewport = region,
                       .scissor = region,
                       .clear = {Color(glm::vec3(pane.background), 1), 1},
                       .isOverlay = pane.isOutside(),
                       .label = std::string(pane.name)});
  // Lettering lies over the whole picture, so an inset has to remove what it covers.
  std::erase_if(annotations,
                [&pane](const Annotation& each) { return pane.viewport.contains(each.pixel); });
  Sketch sketch(pass.viewport, pass.resources.strokes, annotations);
  sketchUnderScene(sketch, posed);
  addSketchDraw(pass);

  const std::vector<const Placement*> shown = shownIn(pane, posed.scene, posed.placements);
  addDrawsOfObjects(shown, posed.scene.batching, pass);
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

  for (const Placement* placement : shown) {
    if (placement->object->show.wireframe) addWireframeDraw(*placement, pass);
  }
  const float letterSize = letterSizeFor(pass.inputs.canvas.size);
  sketchOverScene(sketch, posed, pane, letterSize);
  sketchMarks(sketch, landmarks, posed.layout, pane, letterSize);
  addSketchDraw(pass);
}

}  // namespace

FrameInputs addTexturePasses(const PosedScene& posed, FrameInputs inputs, DrawResources& resources,
                             DrawList& list) {
  inputs.layout = &posed.layout;
  for (const Pane& pane : posed.layout.passes) {
    const int number = inputs.passesDrawn;
    const Target target{{Attachment{textureOfPass(pane, number, false)}},
                        Attachment{textureOfPass(pane, number, true)}};
    list.beginPass({.target = target,
                    .viewport = {{0, 0}, pane.texels},
                    .clear = {pane.background, 1},
                    .label = std::string(pane.name)});
    FrameInputs own = inputs;
    own.canvas = {pane.viewport.size(), pane.texels};
    const std::map<std::string, Object>& restyled = posed.scene.passes[number].restyled;
    std::vector<Placement> placed;
    for (const Placement* each : shownIn(pane, posed.scene, posed.placements)) {
      const auto found = restyled.find(each->object->name);
      const Object& object = found != restyled.end() ? found->second : *each->object;
      // With no list of objects, a pass leaves out those that show it.
      const auto& read = object.material->passTextures;
      const bool showsIt = std::any_of(
          read.begin(), read.end(), [number](const auto& it) { return it.second.pass >= number; });
      if (pane.objects != nullptr || !showsIt ||
          object.material->shaders != each->object->material->shaders)
        placed.emplace_back(*each).object = &object;
    }
    std::vector<const Placement*> shown;
    shown.reserve(placed.size());
    for (const Placement& each : placed) shown.push_back(&each);
    addDrawsOfObjects(shown, posed.scene.batching, {list, pane.viewport, own, resources});
    ++inputs.passesDrawn;
  }
  return inputs;
}

void composeFrame(const PosedScene& posed, const FrameInputs& inputs, DrawResources& resources,
                  std::vector<Annotation>& annotations, const DrawListSink& submit) {
  DrawList& list = resources.list;
  // Not empty if the last frame ran out of memory half way.
  list.clear();
  resources.strokes.clear();
  annotations.clear();
  list.canvas.size = inputs.canvas.pixels;
  const FrameInputs after = addTexturePasses(posed, inputs, resources, list);
  const std::vector<Pane>& cameras = posed.layout.cameras;
  if (!posed.layout.fillsPicture) {
    const Color surround(glm::vec3(shadeApart(posed.scene.background)), 1);
    list.beginPass({.viewport = list.canvas.region(), .clear = {surround, 1}, .isOverlay = true});
  }
  const Landmarks landmarks(posed.scene, posed.placements, posed.layout);
  for (const Pane& pane : cameras)
    addPass(posed, landmarks, pane, {list, pane.viewport, after, resources}, annotations, submit);
  // View::draw passes the list on to the renderer.
  submit(list);
  // The list shares this scene's meshes and pictures, and must not keep them alive after the frame.
  list.clear();
}

}  // namespace glassbox
