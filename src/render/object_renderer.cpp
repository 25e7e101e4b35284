#include "glassbox/render/object_renderer.h"

#include <array>
#include <cmath>

#include "glassbox/frame/binding.h"

namespace glassbox {
namespace {

// In the order of Filter and of Cull.
constexpr std::array<GLint, 4> glFilters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST,
                                         GL_LINEAR_MIPMAP_LINEAR};
constexpr std::array<GLenum, 3> glCulls{GL_NONE, GL_BACK, GL_FRONT};

gl::Pipeline pipelineOf(const Object& object) {
  const Material& material = object.material;
  return {.depthTest = material.depthTest,
          .blend = material.color.a < 1,
          .polygonOffset = object.show.wireframe,
          .cull = glCulls.at(static_cast<std::size_t>(material.cull)),
          .frontFace = GLenum(material.frontFace == FrontFace::Anticlockwise ? GL_CCW : GL_CW)};
}

}  // namespace

ObjectRenderer::ObjectRenderer(gl::State& state, MeshBuffers& meshes, EngineShaders engineShaders,
                               bool webGl2)
    : state_(state),
      meshes_(meshes),
      engineShaders_(engineShaders),
      webGl2_(webGl2),
      white_(std::make_shared<Image>(Image{{1, 1}, {255, 255, 255, 255}})) {}

const LinkedProgram& ObjectRenderer::program(const std::shared_ptr<const ShaderPair>& shaders) {
  return programs_.get(shaders, [&shaders] { return linkProgram(*shaders); });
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
    const char* name = program(shaders).version300 ? "wireframe-300.frag" : "wireframe.frag";
    return linkProgram({shaders->vertex, {name, std::string(engineShaders_(name))}});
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
  state_.use(linked.program);
  for (const Variable& attribute : linked.inputs.attributes) {
    meshes_.feed(placement.object->mesh, attribute);
  }
  for (const Variable& uniform : linked.inputs.uniforms) {
    if (uniform.role == Role::Texture) bindTexture(placement.object->material);
    setUniform(uniform, uniformValue(uniform, placement, viewport, frame));
  }
}

void ObjectRenderer::bindTexture(const Material& material) {
  const std::shared_ptr<const Image>& picture = material.texture ? material.texture : white_;
  textures_.get(picture, [&] { return upload(*picture); })
      .bind(glFilters.at(static_cast<std::size_t>(material.filter)),
            material.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
}

gl::Texture ObjectRenderer::upload(const Image& picture) const {
  GLint longestSide = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longestSide);
  // WebGL 1 can neither repeat nor mipmap a texture unless its sides are powers of two.
  const glm::ivec2 size =
      webGl2_ ? picture.size
              : glm::ivec2(glm::exp2(glm::ceil(glm::log2(glm::dvec2(picture.size)))));
  Image texels = resampled(picture, glm::min(size, longestSide));
  flipRows(texels);
  return {texels.size, texels.pixels.data()};
}

void ObjectRenderer::releaseUnused() {
  programs_.releaseUnused();
  wireframePrograms_.releaseUnused();
  textures_.releaseUnused();
}

}  // namespace glassbox
