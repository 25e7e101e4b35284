#pragma once

#include <optional>

#include "glassbox/gl/target.h"
#include "glassbox/inspect/instruments.h"
#include "glassbox/render/object_renderer.h"

namespace glassbox {

// Runs tapped shaders off screen, through the same code that binds their inputs for the picture.
class GlInstruments final : public Instruments {
 public:
  GlInstruments(gl::State& state, MeshBuffers& meshes, ObjectRenderer& objects, bool webGl2)
      : state_(state), meshes_(meshes), objects_(objects), webGl2_(webGl2) {}

  const TappedInterface* tapped(const Object& object) override;
  std::vector<std::uint32_t> paint(const Subject& subject, Region region,
                                   std::span<const Trial> trials, Color background) override;
  bool readsFloats() override;
  std::vector<glm::vec4> measure(const Subject& subject, Region region,
                                 std::span<const Trial> trials, bool keepDepth) override;
  std::vector<glm::vec4> shadeVertices(const Subject& subject, const Placement& placement, int tap,
                                       int first, int count) override;
  void rest() override { floats_.reset(); }

  void releaseUnused() { programs_.releaseUnused(); }

 private:
  struct TappedProgram {
    LinkedProgram linked;
    TappedInterface interface;
  };

  const TappedProgram& program(const Object& object);
  gl::Target& floats();
  void clear(const Subject& subject, Region region, Color color, bool keepDepth);
  void bind(const Subject& subject, const Trial& trial);
  void draw(const Subject& subject, std::span<const Trial> trials, bool mayBlend);

  gl::State& state_;
  MeshBuffers& meshes_;
  ObjectRenderer& objects_;
  bool webGl2_;
  Uploads<ShaderPair, TappedProgram> programs_;
  // As large as the picture, though often one pixel is drawn, so that gl_FragCoord is the same.
  gl::Target bytes_{GL_UNSIGNED_BYTE};
  std::optional<gl::Target> floats_;
  gl::Buffer onePrimitive_{GL_ELEMENT_ARRAY_BUFFER};
  gl::Buffer feedback_{GL_ARRAY_BUFFER};
};

}  // namespace glassbox
