#include "glassbox/render/shape_renderer.h"

#include <glm/gtc/type_ptr.hpp>

#include "glassbox/geometry/builders.h"

namespace glassbox {

ShapeRenderer::ShapeRenderer(gl::State& state, MeshBuffers& meshes, EngineShaders engineShaders)
    : state_(state),
      meshes_(meshes),
      program_(linkEngineProgram(engineShaders, "shape")),
      position_{.name = "position",
                .type = {},
                .location = program_.attribute("position"),
                .role = Role::Position},
      clipFromShape_(program_.uniform("clipFromShape")),
      shapeFromPixel_(program_.uniform("shapeFromPixel")),
      circle_(program_.uniform("circle")),
      kind_(program_.uniform("kind")),
      color_(program_.uniform("color")),
      square_(std::make_shared<Mesh>(makeSquare())) {}

void ShapeRenderer::draw(const Frame& frame, const Viewport& viewport) {
  const glm::mat4 camera = viewport.clipFromEye() * viewport.eyeFromWorld();
  // The mobile lies in the plane z = 0, so the z row and column are not needed.
  const glm::mat3 clipFromWorld({camera[0].x, camera[0].y, 0}, {camera[1].x, camera[1].y, 0},
                                {camera[3].x, camera[3].y, 1});
  const glm::vec2 halfSize = viewport.size() * frame.canvas.pixelRatio() / 2.0F;
  const glm::mat2 pixelFromClip(halfSize.x, 0, 0, halfSize.y);

  state_.apply({.blend = true});
  state_.use(program_);
  for (const ShapeDraw& shape : frame.shapes) {
    const glm::mat3 clipFromShape = clipFromWorld * shape.worldFromShape;
    const glm::mat2 pixelFromShape = pixelFromClip * glm::mat2(clipFromShape);
    if (glm::determinant(pixelFromShape) == 0) continue;
    const glm::mat2 shapeFromPixel = glm::inverse(pixelFromShape);
    const Circle& circle = shape.circle;

    glUniformMatrix3fv(clipFromShape_, 1, GL_FALSE, glm::value_ptr(clipFromShape));
    glUniformMatrix2fv(shapeFromPixel_, 1, GL_FALSE, glm::value_ptr(shapeFromPixel));
    glUniform4f(circle_, circle.center.x, circle.center.y, circle.radius, circle.holeRadius);
    glUniform1i(kind_, static_cast<GLint>(shape.kind));
    glUniform4fv(color_, 1, glm::value_ptr(shape.color));
    const std::shared_ptr<const Mesh>& mesh = shape.triangles ? shape.triangles : square_;
    meshes_.feed(mesh, position_);
    meshes_.draw(mesh);
  }
}

}  // namespace glassbox
