#include "glassbox/render/object_renderer.h"

#include <array>

#include "glassbox/compose/binding.h"
#include "glassbox/compose/companion_shader.h"
#include "glassbox/compose/roles.h"

namespace glassbox {
namespace {

// In the order of Cull.
constexpr std::array<GLenum, 3> glCulls{GL_NONE, GL_BACK, GL_FRONT};

}  // namespace

gl::Pipeline pipelineOf(const Object& object) {
  const Material& material = object.material;
  return {
      .depthTest = material.depthTest,
      .blend = material.blend.has_value(),
      .polygonOffset = object.show.wireframe,
      .cull = glCulls.at(static_cast<std::size_t>(material.culling.cull)),
      .frontFace = GLenum(material.culling.frontFace == FrontFace::Anticlockwise ? GL_CCW : GL_CW)};
}

ObjectRenderer::ObjectRenderer(gl::State& state, MeshBuffers& meshes, EngineShaders engineShaders,
                               bool webGl2)
    : state_(state),
      meshes_(meshes),
      engineShaders_(engineShaders),
      webGl2_(webGl2),
      textures_(webGl2) {}

const LinkedProgram& ObjectRenderer::program(const std::shared_ptr<const ShaderPair>& shaders) {
  return programs_.get(shaders,
                       [&] { return linkProgram(prepareShaders(completed(*shaders), webGl2_)); });
}

void ObjectRenderer::draw(const Placement& placement, const Viewport& viewport,
                          const Frame& frame) {
  const Object& object = *placement.object;
  const LinkedProgram& linked = program(object.material.shaders);
  if (!linked.inputs.linked()) return;
  state_.apply(pipelineOf(object));
  bind(linked, placement, viewport, frame);
  meshes_.draw(object.mesh, object.upTo);
}

void ObjectRenderer::drawWireframe(const Placement& placement, const Viewport& viewport,
                                   const Frame& frame) {
  const Object& object = *placement.object;
  const auto& shaders = object.material.shaders;
  const LinkedProgram& linked = wireframePrograms_.get(shaders, [&] {
    const ShaderSource lines{"wireframe.frag", std::string(engineShaders_("wireframe.frag"))};
    return linkProgram(prepareShaders({completed(*shaders).vertex, lines}, webGl2_));
  });
  if (!linked.inputs.linked()) return;
  state_.apply({.depthTest = object.material.depthTest, .depthWrite = false});
  bind(linked, placement, viewport, frame);
  const Color& color = object.show.wireColor;
  glUniform3f(linked.program.uniform("wireColor"), color.r, color.g, color.b);
  meshes_.drawEdges(object.mesh, object.upTo);
}

void ObjectRenderer::bind(const LinkedProgram& linked, const Placement& placement,
                          const Viewport& viewport, const Frame& frame) {
  const Material& material = placement.object->material;
  state_.use(linked.program);
  for (const Variable& attribute : linked.inputs.attributes) {
    meshes_.feed(placement.object->mesh, asBound(attribute, material, true));
  }
  for (const Variable& uniform : linked.inputs.uniforms) {
    if (uniform.role == Role::Texture) textures_.bind(uniform, material);
    setUniform(uniform, uniformValue(uniform, placement, viewport, frame));
  }
}

void ObjectRenderer::releaseUnused() {
  programs_.releaseUnused();
  wireframePrograms_.releaseUnused();
  textures_.releaseUnused();
}

}  // namespace glassbox
