// The software pipeline, against the rules of the GL specification.
// tests/browser/pipeline.test.mjs holds it to a real WebGL.
#include <doctest/doctest.h>

#include "glassbox/draw/packing.h"
#include "glassbox/pipeline/blending.h"
#include "glassbox/pipeline/vertex_fetch.h"
#include "support/dice.h"
#include "support/printing.h"
#include "support/test_frame.h"

namespace glassbox::pipeline {
namespace {

const std::string white = TestFrame::shader("c = vec4(1);");

struct Collector : Observer {
  std::vector<Fragment> seen;

  Interest interestIn(int /*draw*/) const override { return Interest::Everything; }
  void see(const Fragment& fragment) override { seen.push_back(fragment); }
};

TEST_CASE("pipeline: each of the seven modes") {
  const auto drawn = [](Mode mode) {
    TestFrame frame({6, 5});
    frame.add(
        mode,
        {frame.at(0.6F, 0.7F), frame.at(5.2F, 0.7F), frame.at(0.6F, 4.3F), frame.at(5.2F, 4.3F)},
        white);
    return frame.sketch();
  };
  CHECK(drawn(Mode::Points) == "##..##/##..##/....../##..##/##..##");
  CHECK(drawn(Mode::Lines) == ".####./....../....../....../.####.");
  // In the four columns, the diagonals are at y = 3.60, 2.81, 2.03, 1.25
  // and 1.40, 2.19, 2.97, 3.75.
  CHECK(drawn(Mode::LineStrip) == ".####./.#..../..##../....#./.####.");
  CHECK(drawn(Mode::LineLoop) == ".####./.#..#./..##../.#..#./.####.");
  CHECK(drawn(Mode::Triangles) == "....../.#..../.##.../.###../......");
  CHECK(drawn(Mode::TriangleStrip) == "....../.####./.####./.####./......");
  CHECK(drawn(Mode::TriangleFan) == "....../.###../.##.../.###../......");
}

TEST_CASE("pipeline: a pixel's centre on a top or a left edge is inside") {
  TestFrame frame({4, 4});
  frame.add(Mode::TriangleFan,
            {frame.at(0.5, 0.5), frame.at(2.5, 0.5), frame.at(2.5, 2.5), frame.at(0.5, 2.5)},
            white);
  CHECK(frame.sketch() == "..../##../##../....");
}

TEST_CASE("pipeline: a mesh covers each pixel exactly once, however it is cut up and clipped") {
  Dice dice;
  for (int trial = 0; trial < 30; ++trial) {
    TestFrame frame({12, 9});
    // On the grid of half pixels, so that many centres fall exactly on edges.
    const auto point = [&](float x, float y) {
      return frame.at(std::round(2 * x) / 2, std::round(2 * y) / 2, 0,
                      trial % 2 == 0 ? 1 : dice.real(0.5F, 4));
    };
    std::vector<glm::vec4> fan{point(dice.real(1, 11), dice.real(1, 8))};
    for (int i = 0; i < 9; ++i) {
      const float angle = 0.698F * (static_cast<float>(i) + dice.real(0, 0.5F));
      fan.push_back(point(6 + 12 * std::cos(angle), 4 + 12 * std::sin(angle)));
    }
    fan.push_back(fan[1]);
    frame.add(Mode::TriangleFan, fan, white);
    Collector all;
    frame.picture(&all);
    std::vector<int> times(12 * 9);
    for (const Fragment& each : all.seen) ++times.at(12 * each.pixel.y + each.pixel.x);
    CHECK(times == std::vector<int>(12 * 9, 1));
  }
}

TEST_CASE("pipeline: weights allow for perspective, and depth does not") {
  // The middle pixel is half way along on screen, from an end with w = 1 to one with w = 3.
  for (const Mode mode : {Mode::Triangles, Mode::Lines}) {
    TestFrame frame({5, 5});
    frame.add(mode, {frame.at(0, 2.5, -1), frame.at(5, 2.5, 0.5, 3), frame.at(2.5, 0)}, white);
    Collector all;
    frame.picture(&all);
    const auto middle = std::find_if(all.seen.begin(), all.seen.end(), [](const Fragment& each) {
      return each.pixel == glm::ivec2(2);
    });
    REQUIRE((middle != all.seen.end()));
    CHECK(middle->weights.x == doctest::Approx(0.75));
    CHECK(middle->weights.y == doctest::Approx(0.25));
    CHECK(middle->depth == doctest::Approx(0.375));
  }
}

TEST_CASE("pipeline: clipping, culling and the scissor") {
  TestFrame frame({4, 2});
  // z runs from -3 to 1 across the picture, so the near plane cuts it in half.
  const std::vector<glm::vec4> ramp{{-1, -1, -3, 1}, {1, -1, 1, 1}, {1, 1, 1, 1}, {-1, 1, -3, 1}};
  RenderState& state = frame.add(Mode::TriangleFan, ramp, white).state;
  CHECK(frame.sketch() == "..##/..##");
  frame.list.passes[0].scissor = Region{{0, 1}, {3, 1}};
  CHECK(frame.sketch() == "..#./....");
  state.culling.cull = Cull::Back;
  CHECK(frame.sketch() == "..#./....");
  state.culling.frontFace = FrontFace::Clockwise;
  CHECK(frame.sketch() == "..../....");
}

TEST_CASE("pipeline: instances, divisors, flat varyings and restarted strips") {
  TestFrame frame({4, 1});
  Draw& draw = frame.add(
      Mode::Points, {{0.25, 0, 0, 0}, {0.5, 0, 0, 0}},
      "#version 300 es\nflat in int id; in float red; out vec4 c;"
      "void main() { c = vec4(red, float(id) / 255., 0, 1); }",
      {},
      "#version 300 es\nin vec4 p; flat out int id; out float red; void main() { id = "
      "gl_InstanceID;"
      "red = p.x; gl_Position = vec4(.5 * float(id) - .75, 0, 0, 1); gl_PointSize = 1.; }");
  draw.range.count = 1;
  draw.instances = 4;
  frame.list.attributes[0].divisor = 2;
  CHECK(frame.bytesAt({1, 0}) == glm::ivec3(64, 1, 0));
  CHECK(frame.bytesAt({3, 0}) == glm::ivec3(128, 3, 0));

  TestFrame strips({7, 1});
  Draw& lines = strips.add(
      Mode::LineStrip, {strips.at(0, 0.5), strips.at(2, 0.5), strips.at(5, 0.5), strips.at(7, 0.5)},
      white);
  lines.indices = {bufferOf(std::vector<std::uint8_t>{0, 1, 255, 2, 3}), NumberType::UnsignedByte,
                   true};
  lines.range.count = 5;
  CHECK(strips.sketch() == "##...##");
}

TEST_CASE("pipeline: attributes of each type, with a stride and an offset") {
  const Buffer bytes =
      bufferOf(std::vector<std::uint8_t>{9, 9, 0x00, 0x80, 0xFF, 0x7F, 0x00, 0x3C});
  const auto second = [&](NumberType type, bool normalized, int size, int stride, int offset) {
    return readAttribute({bytes, size, stride, offset, type, normalized}, 1, 0);
  };
  CHECK(second(NumberType::Short, true, 2, 2, 0) == glm::dvec4(-1, 1, 0, 1));
  CHECK(second(NumberType::UnsignedShort, false, 1, 0, 0) == glm::dvec4(32768, 0, 0, 1));
  CHECK(second(NumberType::Byte, false, 3, 1, 2) == glm::dvec4(-128, -1, 127, 1));
  CHECK(second(NumberType::UnsignedByte, true, 1, 4, 0) == glm::dvec4(1, 0, 0, 1));
  CHECK(second(NumberType::HalfFloat, false, 1, 2, 4) == glm::dvec4(1, 0, 0, 1));
  CHECK(second(NumberType::Float, false, 2, 0, 0) == glm::dvec4(0, 0, 0, 1));
}

TEST_CASE("pipeline: the depth test, polygon offset and gl_FragDepth") {
  const auto winner = [](RenderState second, float z, const std::string& more = "") {
    TestFrame frame({2, 2});
    frame.cover(TestFrame::shader("c = vec4(0, 1, 0, 1);"), {.depth = DepthTest()});
    frame.cover(TestFrame::shader("c = vec4(1, 0, 0, 1);" + more), second, z);
    return frame.bytesAt({0, 0}).r > 0 ? "second" : "first";
  };
  const std::string first = "first";
  CHECK(winner({.depth = DepthTest()}, 0) == first);
  CHECK(winner({.depth = DepthTest()}, -0.1F) != first);
  CHECK(winner({.depth = DepthTest{Comparison::LessOrEqual}}, 0) != first);
  CHECK(winner({.depth = DepthTest{Comparison::Greater}}, 0.1F) != first);
  CHECK(winner({}, 0.5F) != first);
  CHECK(winner({.polygonOffset = PolygonOffset{0, -2}, .depth = DepthTest()}, 0) != first);
  CHECK(winner({.depthRange = {0, 0.5}, .depth = DepthTest()}, 0.9F) != first);
  CHECK(winner({.depth = DepthTest()}, 0.5F, "gl_FragDepth = .25;") != first);
  CHECK(winner({}, 0, "discard;") == first);
}

TEST_CASE("pipeline: a stencil counts the layers at each pixel") {
  TestFrame frame({4, 1});
  const StencilFace count{.onPass = StencilOperation::Increment};
  for (const float right : {1.0F, 2.0F, 3.0F}) {
    frame.add(Mode::Lines, {frame.at(0, 0.5), frame.at(right, 0.5)}, white,
              {.stencil = StencilTest{count, count}, .colorMask = glm::bvec4(false)});
  }
  CHECK(frame.sketch() == "....");
  const StencilFace atLeast{Comparison::LessOrEqual};
  frame.cover(white, {.stencil = StencilTest{atLeast, atLeast, 2}});
  CHECK(frame.sketch() == "##..");
}

TEST_CASE("pipeline: a colour is blended as GL blends it") {
  const Color pixel(0.5, 0.25, 1, 1);
  const auto with = [&](const std::optional<Blend>& blend) {
    return glm::vec3(blendInto(pixel, {1, 0.5, -3, 0.25}, {.blend = blend}));
  };
  using Factor = BlendFactor;
  CHECK(with(std::nullopt) == glm::vec3(1, 0.5, 0));
  CHECK(with(Blend{alphaBlending}) == glm::vec3(0.625, 0.3125, 0.75));
  CHECK(with(Blend{{Factor::One, Factor::One}}) == glm::vec3(1, 0.75, 1));
  CHECK(with(Blend{{Factor::DestinationColor, Factor::Zero}}) == glm::vec3(0.5, 0.125, 0));
  CHECK(with(Blend{{Factor::OneMinusDestinationColor, Factor::OneMinusSourceColor}}) ==
        glm::vec3(0.5, 0.5, 1));
  CHECK(with(Blend{{Factor::One, Factor::One, BlendEquation::ReverseSubtract}}) ==
        glm::vec3(0, 0, 1));
  CHECK(with(Blend{{Factor::Zero, Factor::Zero, BlendEquation::Min}}) == glm::vec3(0.5, 0.25, 0));
}

// 4 x 4, whose red is 0, 60, 120 and 180 from left to right, and whose green is 200 in its first
// row.
Texture ramp() {
  std::vector<std::uint8_t> texels;
  for (int i = 0; i < 16; ++i)
    texels.insert(texels.end(), {static_cast<std::uint8_t>(60 * (i % 4)),
                                 static_cast<std::uint8_t>(i < 4 ? 200 : 0), 0, 255});
  return {.size = {4, 4, 1}, .faces = {bufferOf(std::move(texels))}, .generatesMipmaps = true};
}

glm::ivec3 sampled(const std::string& type, const std::string& call, Texture texture,
                   const Sampler& sampler) {
  TestFrame frame({2, 2});
  frame.list.textures.push_back({0, std::move(texture), sampler});
  frame.cover(TestFrame::shader("c = vec4(" + call + ");", "uniform " + type + " s;"));
  return frame.bytesAt({0, 0});
}

TEST_CASE("pipeline: filters, wrapping and mipmap levels") {
  const auto red = [](const std::string& call, Filter minification = Filter::LinearMipmapLinear,
                      Wrap wrap = Wrap::Repeat) {
    return sampled("sampler2D", call, ramp(), {minification, Filter::Linear, wrap}).r;
  };
  CHECK(red("texture(s, vec2(.375, .5))") == 60);
  CHECK(red("texture(s, vec2(.4375, .5))") == 75);
  CHECK(red("texture(s, vec2(0, .5))") == 90);
  CHECK(red("texture(s, vec2(0, .5))", Filter::Linear, Wrap::ClampToEdge) == 0);
  CHECK(red("texture(s, vec2(1.375, .5))", Filter::Linear, Wrap::MirroredRepeat) == 120);
  CHECK(red("textureProj(s, vec3(.75, 1, 2))") == 60);
  CHECK(red("textureOffset(s, vec2(.375, .5), ivec2(1, 0))") == 120);
  CHECK(red("texelFetch(s, ivec2(1, 0), 1)") == 150);
  CHECK(red("vec2(textureSize(s, 1)) / 255., 0, 1") == 2);
  // Level 1 has 30 and 150, and level 2 has 90.
  CHECK(red("textureLod(s, vec2(.25), 1.)") == 30);
  CHECK(red("textureLod(s, vec2(.25), 1.25)") == 45);
  CHECK(red("textureLod(s, vec2(.25), 1.6)", Filter::LinearMipmapNearest) == 90);
  CHECK(red("textureLod(s, vec2(.3), 9.)", Filter::Nearest) == 60);
  // Half of the texture to a pixel is two texels, which is level 1.
  CHECK(red("texture(s, gl_FragCoord.xy / 2.)") == 30);
  CHECK(red("texture(s, gl_FragCoord.xy / 2., 1.)") == 90);
  CHECK(red("textureGrad(s, vec2(.25), vec2(0), vec2(0, 1))") == 90);

  Texture texture = ramp();
  const std::string bottom = "texture(s, vec2(.375, .125))";
  CHECK(sampled("sampler2D", bottom, texture, {}) == glm::ivec3(60, 200, 0));
  texture.flipped = true;
  CHECK(sampled("sampler2D", bottom, texture, {}) == glm::ivec3(60, 0, 0));
  // With a mipmap filter and no mipmaps, it is incomplete.
  texture.generatesMipmaps = false;
  CHECK(sampled("sampler2D", bottom, texture, {}) == glm::ivec3(0));
}

TEST_CASE("pipeline: cube maps, volumes, arrays, shadows and integers") {
  const Sampler linear{Filter::Linear};
  const auto reds = [](std::initializer_list<std::uint8_t> values) {
    std::vector<std::uint8_t> texels;
    for (const std::uint8_t each : values) texels.insert(texels.end(), {each, 0, 0, 255});
    return bufferOf(std::move(texels));
  };
  Texture cube{.kind = Texture::Kind::Cube, .size = {2, 2, 1}};
  for (std::uint8_t face = 0; face < 6; ++face) {
    const auto first = static_cast<std::uint8_t>(40 * face);
    cube.faces[face] =
        reds({first, static_cast<std::uint8_t>(first + 2), static_cast<std::uint8_t>(first + 4),
              static_cast<std::uint8_t>(first + 6)});
  }
  // On +x, s runs along -z and t along -y. On -y, s runs along +x and t along -z.
  CHECK(sampled("samplerCube", "texture(s, vec3(2, 1, -1))", cube, linear).r == 2);
  CHECK(sampled("samplerCube", "texture(s, vec3(-1, -2, -1))", cube, linear).r == 124);
  // On the edge between +x and +z, half of each.
  CHECK(sampled("samplerCube", "texture(s, vec3(1, .5, 1))", cube, linear).r == (0 + 162) / 2);

  Texture layers{.kind = Texture::Kind::Volume, .size = {1, 1, 2}, .faces = {reds({0, 100})}};
  CHECK(sampled("sampler3D", "texture(s, vec3(.5, .5, .625))", layers, linear).r == 75);
  layers.kind = Texture::Kind::Array;
  CHECK(sampled("sampler2DArray", "texture(s, vec3(.5, .5, .625))", layers, linear).r == 100);

  const Texture depths{.format = TexelFormat::Depth32F,
                       .size = {2, 1, 1},
                       .faces = {bufferOf(std::vector{0.2F, 0.8F})}};
  Sampler comparing = linear;
  comparing.comparison = Comparison::Less;
  CHECK(sampled("sampler2DShadow", "texture(s, vec3(.65, .5, .5))", depths, comparing).r == 204);

  const Texture whole{.format = TexelFormat::Rgba32I,
                      .size = {1, 1, 1},
                      .faces = {bufferOf(std::vector{-7, 0, 0, 0})}};
  CHECK(sampled("isampler2D", "float(-texture(s, vec2(.5)).r) / 255.", whole,
                {Filter::Nearest, Filter::Nearest})
            .r == 7);
}

TEST_CASE("pipeline: a later pass samples the colour and the depth that an earlier one drew") {
  TestFrame frame({2, 2});
  const Pass onCanvas = frame.list.passes[0];
  const Texture color{.format = TexelFormat::Rgba32F, .size = {4, 4, 1}, .id = 1};
  const Texture depth{.format = TexelFormat::Depth32F, .size = {4, 4, 1}, .id = 2};
  frame.list.beginPass(
      {{{Attachment{color}}, Attachment{depth}}, {{0, 0}, {4, 4}}, {}, {Color(0), 1}});
  frame.cover(TestFrame::shader("c = vec4(gl_FragCoord.x * 100.);"), {.depth = DepthTest()}, -0.6F);
  frame.list.beginPass(onCanvas);
  frame.list.textures = {{0, color, {Filter::Nearest, Filter::Nearest}},
                         {1, depth, {Filter::Nearest, Filter::Nearest}}};
  const Draw& draw = frame.cover(
      TestFrame::shader("c = vec4(texture(a, vec2(.9)).r / 1000., texture(b, vec2(.9)).r, 0, 1);",
                        "uniform sampler2D a, b;"));
  setUniform(frame.list, draw, "b", floatsIn(1.0F));
  CHECK(frame.bytesAt({0, 0}) == glm::ivec3(89, 51, 0));
}

TEST_CASE("pipeline: neither slicing the work, nor packing the list, changes the picture") {
  Dice dice;
  TestFrame frame({16, 16});
  frame.list.textures.push_back({0, ramp(), {}});
  for (int draw = 0; draw < 7; ++draw) {
    std::vector<glm::vec4> vertices(6);
    for (glm::vec4& each : vertices) each = {dice.vec3(1.5F), dice.real(0.5F, 2)};
    frame.add(static_cast<Mode>(draw), vertices,
              TestFrame::shader("c = texture(s, v.xy) + .3 * v;", "uniform sampler2D s;"),
              {.depth = DepthTest(),
               .blend = draw % 2 == 0 ? std::optional(Blend{alphaBlending}) : std::nullopt});
  }
  const Framebuffer whole = frame.picture();

  Packer packer;
  Unpacker unpacker;
  const auto copied = [&](int& buffersCopied) {
    const PackedList packed = packer.pack(frame.list);
    for (std::size_t i = 0; i < packed.buffers.size(); i += 3) {
      const auto size = static_cast<std::size_t>(packed.buffers[i + 2]);
      std::uint8_t* place = unpacker.placeFor(static_cast<int>(packed.buffers[i]), size);
      if (place == nullptr) continue;
      std::copy_n(
          reinterpret_cast<const std::uint8_t*>(static_cast<std::uintptr_t>(packed.buffers[i + 1])),
          size, place);
      ++buffersCopied;
    }
    return unpacker.unpack(
        {reinterpret_cast<const char*>(packed.words.data()), packed.words.size() * sizeof(double)});
  };
  int buffers = 0;
  copied(buffers);
  const DrawList list = copied(buffers);
  // Seven of vertices and one picture, each only the first time.
  CHECK(buffers == 8);

  Pipeline sliced(list, frame.caches, PixelSet(whole.region));
  int slices = 1;
  for (std::int64_t work = 0; !sliced.advance(work); work = 0) ++slices;
  CHECK(slices > 30);
  whole.region.forEachPixel(
      [&](glm::ivec2 pixel) { CHECK(sliced.canvas.colorAt(pixel) == whole.colorAt(pixel)); });
}

}  // namespace
}  // namespace glassbox::pipeline
