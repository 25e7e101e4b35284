#include "glassbox/compose/object_draws.h"

#include <cstddef>

#include "glassbox/compose/binding.h"
#include "glassbox/compose/draw_builder.h"
#include "glassbox/compose/roles.h"

namespace glassbox {
namespace {

// A draw with a value for each of the program's inputs, but with no vertices or state yet.
Draw bindInputs(const Placement& placement, const MeshPart* part, const ProgramInterface& program,
                const PassContext& pass, const AttributeSource& source = {}) {
  const Object& object = *placement.object;
  DrawList& list = pass.list;
  Draw draw{.label = object.name,
            .isWithheld = object.upTo == 0 ||
                          (object.instances && object.instances->count() == 0) ||
                          (object.mesh->rasterisedFrom && object.mesh->positions.empty()),
            .program = program.program,
            .attributes = beginSlice(list.attributes),
            .uniformValues = beginSlice(list.uniformValues),
            .textures = beginSlice(list.textures),
            .instances = object.instances ? object.instances->count() : 1};

  for (const Variable& attribute : program.attributes) {
    if (source && source(attribute, list.attributes)) continue;
    const Variable bound = asBound(attribute, *object.material, InputKind::Attribute);
    if (isPerInstance(object, attribute)) {
      for (int column = 0; column < attribute.type.columns(); ++column)
        list.attributes.push_back(instanceAttribute(object.instances, bound, column));
    } else {
      list.attributes.push_back(pass.resources.meshes.attribute(object.mesh, bound));
    }
  }
  for (const Variable& uniform : program.uniforms) {
    const std::vector<float> value =
        uniformValue(uniform, placement, pass.viewport, pass.inputs, program.uniforms, part);
    list.uniformValues.insert(list.uniformValues.end(), value.begin(), value.end());
    for (int element = 0; uniform.type.isSampler() && element < uniform.count; ++element) {
      list.textures.push_back(pass.resources.textures.unitFor(
          uniform, element, *object.material, appearanceOf(*object.material, part), pass.inputs));
    }
  }

  endSlice(draw.attributes, list.attributes);
  endSlice(draw.uniformValues, list.uniformValues);
  endSlice(draw.textures, list.textures);
  return draw;
}

RenderState stateOf(const Object& object, const MeshPart* part) {
  const Material& material = *object.material;
  RenderState state{material.culling};
  // Pushes the triangles back a little, so that the lines drawn on them show.
  if (object.show.wireframe) state.polygonOffset = PolygonOffset{1, 1};
  if (material.depthTest) state.depth = material.depth;
  if (const auto blend = appearanceOf(material, part).blend) state.blend = Blend{*blend};
  return state;
}

}  // namespace

void addObjectDraws(const Placement& placement, const ProgramInterface& program,
                    const PassContext& pass, const AttributeSource& source) {
  if (!program.linked()) return;
  const Object& object = *placement.object;
  std::vector<DrawRange> ranges = drawRanges(*object.mesh, object.upTo);
  // With `upTo` at 0, no primitive is drawn. The inspector still needs a draw, for its vertices.
  if (ranges.empty()) ranges.push_back({object.mesh->mode});
  Draw draw;
  for (std::size_t call = 0; call < ranges.size(); ++call) {
    // Each part of a model has its own colour and texture. Separate strips differ only in range.
    if (const MeshPart* part = object.mesh->partDrawnBy(call); part != nullptr || call == 0) {
      draw = bindInputs(placement, part, program, pass, source);
      draw.indices = indicesOf(object.mesh);
      draw.state = stateOf(object, part);
    }
    draw.range = ranges[call];
    pass.list.add(draw);
  }
}

void addWireframeDraw(const Placement& placement, const PassContext& pass) {
  const Object& object = *placement.object;
  const ProgramInterface& program = pass.resources.programs.inOneColor(object.material->shaders);
  if (!program.linked()) return;
  Draw draw = bindInputs(placement, nullptr, program, pass);
  setUniform(pass.list, draw, "glassboxInk", floatsIn(object.show.wireColor));
  draw.isOverlay = true;
  draw.indices = pass.resources.meshes.edges(object.mesh, object.upTo);
  draw.range = {Mode::Lines, 0, static_cast<int>(draw.indices->buffer.as<std::uint32_t>().size())};
  if (object.material->depthTest) draw.state.depth = DepthTest{Comparison::LessOrEqual, false};
  pass.list.add(std::move(draw));
}

void addOverlayTriangles(std::span<const OverlayVertex> corners, const RenderState& state,
                         const PassContext& pass) {
  constexpr int stride = sizeof(OverlayVertex);
  const Buffer buffer = pass.resources.streams.copyOf(corners);
  DrawBuilder(pass.list, {.isOverlay = true,
                          .program = pass.resources.programs.get(EngineProgram::Overlay),
                          .range = {Mode::Triangles, 0, static_cast<int>(corners.size())},
                          .state = state})
      .attribute("ndc", {buffer, 3, stride, offsetof(OverlayVertex, ndc)})
      .attribute("color", {buffer, 4, stride, offsetof(OverlayVertex, color)})
      .add();
}

}  // namespace glassbox
