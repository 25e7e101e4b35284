#pragma once

#include <set>

#include "glassbox/draw/draw_list.h"
#include "glassbox/webgl/program_objects.h"
#include "glassbox/webgl/texel_unpacking.h"

// WebGL's state machine. A page's calls are carried out on it a second time, so that at each draw
// it knows all that GL knows, and also where in the page each part of that was set.
namespace glassbox::webgl {

// The arguments of any of the draw calls.
struct DrawArguments {
  int mode = 0;
  int first = 0;
  int count = 0;
  int instances = 1;
  // For drawElements, which has an offset in bytes in place of `first`.
  std::optional<int> indexType{};
  bool lacksMode = false;
  bool lacksCount = false;
};

// Hears of all that changes or reads a picture.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void draw(const Call& call, const DrawArguments& arguments) = 0;
  virtual void clear(const Call& call, const Clear& values, bool isScissored) = 0;
  // From the read framebuffer.
  virtual void copy(Region from, const AttachmentPoint& to, glm::ivec2 at) = 0;
  virtual void readPixels() = 0;
  // The call draws in a way that a DrawList cannot say.
  virtual void drawUnknown(const Call& call, const char* what) = 0;
};

// Where each piece of fixed-function state was last set.
struct StateSites {
  Site viewport = 0, scissor = 0, culling = 0, depth = 0, clearDepth = 0, stencil = 0, blend = 0,
       colorMask = 0, framebuffer = 0;
  // How often, since one line may set it twice.
  unsigned viewportsSet = 0;
};

struct FixedFunction {
  bool culls = false, testsDepth = false, testsStencil = false, blends = false, scissors = false,
       offsetsPolygons = false, discardsPrimitives = false;
  Region viewport, scissor;

  Culling culling{Cull::Back};
  glm::vec2 depthRange{0, 1};
  PolygonOffset polygonOffset;
  StencilTest stencil;
  DepthTest depth;
  Blend blend;
  glm::bvec4 colorMask{true};
  Color clearColor{0};
  float clearDepth = 1;
  std::uint8_t clearStencil = 0;
  StateSites sites;

  RenderState forDraw() const;
};

struct UnitBindings {
  // By Texture::Kind.
  std::array<std::shared_ptr<TextureObject>, 4> textures;
  std::shared_ptr<SamplerState> sampler;
};

struct BufferRange {
  std::shared_ptr<BufferObject> buffer;
  int offset = 0;
};

// The objects of one kind, by the numbers that the recorder gave them.
template <typename Object>
class Objects {
 public:
  Object& create(int id) { return *(objects_[id] = std::make_shared<Object>()); }
  void erase(int id) { objects_.erase(id); }
  // Null for 0, and for one that has been deleted.
  const std::shared_ptr<Object>& operator[](int id) const {
    const auto found = objects_.find(id);
    return found == objects_.end() ? none_ : found->second;
  }
  auto begin() const { return objects_.begin(); }
  auto end() const { return objects_.end(); }

 private:
  std::unordered_map<int, std::shared_ptr<Object>> objects_;
  std::shared_ptr<Object> none_;
};

// What getContext made.
struct ContextAttributes {
  bool isWebGl2 = false;
  bool preservesDrawingBuffer = false;
  DrawingBuffer canvas{};
};

struct Context : ContextAttributes {
  Context(const ContextAttributes& attributes, const Names& shared);

  const Names& names;
  std::set<std::string> extensions;
  // Null while no frame is being recorded.
  Listener* listener = nullptr;
  int frame = 0;

  Objects<BufferObject> buffers;
  Objects<VertexArray> vertexArrays;
  Objects<ShaderObject> shaders;
  Objects<ProgramObject> programs;
  Objects<TextureObject> textures;
  Objects<SamplerState> samplers;
  Objects<FramebufferObject> framebuffers;

  std::shared_ptr<BufferObject> arrayBuffer;
  std::map<int, std::shared_ptr<BufferObject>> otherBuffers;
  std::map<int, BufferRange> uniformBuffers, feedbackBuffers;
  // The buffers of the transform feedback objects that are not bound.
  std::map<int, std::map<int, BufferRange>> feedbackObjects;
  int feedbackId = 0;
  std::shared_ptr<VertexArray> defaultVertexArray = std::make_shared<VertexArray>();
  std::shared_ptr<VertexArray> vertexArray = defaultVertexArray;
  // By location, for those that vertexAttrib4f or its kin have set.
  std::map<int, glm::vec4> constants;
  std::shared_ptr<ProgramObject> program;
  int programId = 0;
  std::vector<UnitBindings> units = std::vector<UnitBindings>(8);
  int activeUnit = 0;
  Unpacking unpacking;
  std::shared_ptr<TextureObject> renderbuffer;
  // Null for the canvas.
  std::shared_ptr<FramebufferObject> drawFramebuffer, readFramebuffer;
  FixedFunction state;

  // What has gone wrong so far, as evidence. Each list keeps only its first entries.
  std::vector<Refusal> refusals;
  std::vector<std::shared_ptr<const BuildFailure>> buildFailures;
  // The last useProgram, if GL refused it because its program had not been linked.
  std::shared_ptr<ProgramObject> refusedProgram;
  Site refusedProgramAt = 0;
  std::optional<FailedUpload> blockedUpload;
  bool hasLinked = false;
  // Ever, and before this frame.
  bool hasDrawn = false;
  bool hasDrawnBefore = false;
  int framesWithDraws = 0;
  Site firstVertexData = -1;
  bool hasReadTarget = false;
  // The page has set something that is not followed here, and that any later draw may depend on.
  const char* unknownState = nullptr;
  bool usesFeedback = false;

  Refusal refusalOf(const Call& call, Reason reason) const {
    return {call.name, call.site, reason, call.error, frame};
  }
  void noteRefusal(const Call& call, Reason reason);
  bool has(const char* extension) const { return extensions.contains(extension); }
  // Null if nothing of that kind is bound to the unit.
  TextureObject* textureAt(int unit, Texture::Kind kind) const;
  // A sampler object overrules the texture's own settings.
  const SamplerState& samplerAt(int unit, const TextureObject& texture) const;
};

}  // namespace glassbox::webgl
