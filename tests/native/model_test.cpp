// Models with their materials, from the files' text to what each draw call is given.
#include <doctest/doctest.h>

#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>

#include "glassbox/base/text.h"
#include "glassbox/geometry/attributes.h"
#include "glassbox/import/model_paths.h"
#include "glassbox/import/model_reader.h"
#include "glassbox/import/obj_numbers.h"
#include "glassbox/import/packed_mesh.h"
#include "glassbox/math/random.h"
#include "support/printing.h"
#include "support/scene_reader.h"

namespace glassbox {
namespace model_test {

using Folder = std::map<std::string, std::string>;

std::string caseFile(const std::string& name) {
  std::ifstream file(GLASSBOX_SOURCE_DIR "/tests/cases/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Plays the page's part, with a folder in place of a server.
Mesh modelFrom(const std::string& text, const Folder& folder = {}) {
  Result<ObjFile> file = readObj(text);
  REQUIRE_MESSAGE(file, file.reason());
  ModelReader reader(std::move(*file));
  for (const bool libraries : {true, false}) {
    for (const Texts& paths : libraries ? reader.wantedLibraries() : reader.wantedPictures()) {
      const auto path = std::find_if(paths.begin(), paths.end(), [&](const std::string& each) {
        return folder.contains(each);
      });
      if (path == paths.end()) {
        reader.skip("it is not there.");
      } else if (libraries) {
        reader.addLibrary(*path, folder.at(*path));
      } else {
        reader.addPicture(*path);
      }
    }
  }
  Result<Mesh> mesh = unpackMesh(packMesh(std::move(reader).finish()));
  REQUIRE(mesh);
  return *mesh;
}

const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
const std::string twoMaterials =
    "mtllib m.mtl\n" + square + "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\n";

MtlMaterial materialFrom(const std::string& statements) {
  const MtlFile file = readMtl("newmtl m\n" + statements);
  CHECK(file.warning == "");
  return file.materials.at(0);
}

TEST_CASE("OBJ numbers are read as the C library reads them") {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const double value = random.between(-1, 1) * std::pow(10.0, random.between(-30, 17));
    std::array<char, 100> text{};
    std::snprintf(text.data(), text.size(), i % 2 == 0 ? "%.*f" : "%+.*E", i % 40, value);
    const double right = std::strtod(text.data(), nullptr);
    const obj::Number number = obj::readNumber(text.data());
    CAPTURE(text.data());
    REQUIRE(number.fault == nullptr);
    CHECK(std::abs(number.value - right) <= 1e-15 * std::abs(right));
  }
  CHECK(obj::readNumber("5412346.2").value == 5412346.2);
  CHECK(obj::readNumber("0e400").value == 0);
  CHECK(obj::readNumber("1e-900").value == 0);
}

TEST_CASE("a model far from the origin keeps its shape") {
  Mesh ball = modelFrom(caseFile("ball-utm.obj"));
  fitToUnitBall(ball);
  for (const glm::vec3& position : ball.positions) {
    CHECK(glm::length(position) == doctest::Approx(1).epsilon(0.002));
  }

  // The first vertex is one that no face uses.
  const auto tent = [](double away) {
    std::string text = "v 0 0 0\n";
    for (const glm::dvec3 corner : {glm::dvec3(0), {0.25, 0, 0}, {0, 0.125, 0}, {0, 0, 0.0625}}) {
      text += "v " + std::to_string(corner.x + away) + " " + std::to_string(corner.y - away) + " " +
              std::to_string(corner.z) + "\n";
    }
    Mesh mesh = modelFrom(text + "f 2 4 3\nf 2 3 5\nf 2 5 4\nf 3 4 5");
    fitToUnitBall(mesh);
    return mesh;
  };
  for (const double away : {30.0, 1e4, 6378137.0, -1e12}) {
    CHECK(tent(away).positions == tent(0).positions);
    CHECK(tent(away).normals == tent(0).normals);
    CHECK(tent(away).uvs == tent(0).uvs);
  }
}

TEST_CASE("normals and UVs that are not numbers are made afresh, with a warning") {
  const Mesh plain = modelFrom("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
  Texts files{caseFile("nan-normal.obj")};
  for (const std::string word : {"NaN", "-inf", "1.#QNAN", "-1.#IND00", "Infinity"}) {
    files.push_back(concatenated(
        {"v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 1 ", word, " 0\nvt 0 ", word, "\nf 1/1/1 2/1/1 3/1/1"}));
  }
  for (const std::string& text : files) {
    const Mesh mesh = modelFrom(text);
    CHECK(mesh.normals == std::vector(3, glm::vec3(0, 0, 1)));
    CHECK(mesh.uvs == plain.uvs);
    CHECK(mesh.warnings ==
          Texts{"line 4 has a normal that is not a number. Such normals are made afresh.",
                "line 5 has a UV that is not a number. Such UVs are made afresh."});
  }
}

TEST_CASE("smoothing groups decide which edges are sharp") {
  const Mesh flat = modelFrom(caseFile("s-off.obj"));
  REQUIRE(flat.vertexCount() == 8);
  for (int i = 0; i < 8; ++i) {
    const glm::vec3 normal = glm::normalize(glm::vec3(i < 4 ? -0.2 : 0.2, 0, 1));
    CHECK(glm::distance(flat.normals[i], normal) < 1e-6F);
  }

  // Two faces along a ridge, whose two vertices are shared only if it is smooth.
  const auto isSmooth = [](const char* height, const std::string& first,
                           const std::string& second) {
    const std::string ridge = std::string("v 0 0 ") + height + "\nv 0 1 " + height;
    return modelFrom(ridge + "\nv 1 0 0\nv -1 0 0\nvt 0 0\n" + first + "\nf 1/1 3/1 2/1\n" +
                     second + "\nf 1/1 2/1 4/1")
               .vertexCount() == 4;
  };
  CHECK(isSmooth("0.2", "", ""));
  CHECK_FALSE(isSmooth("1", "", ""));
  for (const char* off : {"s off", "s 0", "s OFF"}) CHECK_FALSE(isSmooth("0.2", off, ""));
  CHECK(isSmooth("1", "s 1", ""));
  CHECK(isSmooth("1", "s on", ""));
  CHECK(isSmooth("0.2", "s 7", "s off\ns 7"));
  CHECK_FALSE(isSmooth("0.2", "s 1", "s 2"));
  CHECK_FALSE(isSmooth("0.2", "s 1", "s off"));

  const Mesh sheet = modelFrom(square + "s 1\nf 1 2 3\nf 3 2 1");
  CHECK(sheet.normals.back() == glm::vec3(0, 0, -1));
  CHECK(modelFrom(square + "vn 1 0 0\ns off\nf 1//1 2//1 3//1").normals[0] == glm::vec3(1, 0, 0));
}

TEST_CASE("lines and points are drawn beside faces") {
  const Mesh mesh = modelFrom(caseFile("faces-lines.obj"));
  const std::vector<DrawRange> ranges = drawRanges(mesh);
  REQUIRE(ranges.size() == 2);
  CHECK(ranges[0].mode == Mode::Triangles);
  CHECK(ranges[1].mode == Mode::Lines);
  REQUIRE(ranges[1].count == 2);
  CHECK(mesh.positions[mesh.indices[ranges[1].first]] == glm::vec3(1, 0, 0));
  CHECK(mesh.positions[mesh.indices[ranges[1].first + 1]] == glm::vec3(2, 2, 0));

  const Mesh all = modelFrom(square + "vt 7 7\np 1 2\nl 1 2 3 4\nf 1/1 2/1 3/1 4/1\np 3");
  CHECK(primitiveCount(all) == 2 + 3 + 3);
  CHECK(all.uvs[all.indices[0]] == glm::vec2(7));
  CHECK(assemble(all).size() == 2);
  CHECK(drawRanges(all).back().mode == Mode::Points);
  CHECK(drawRanges(all, 3).back().count == 2);
}

TEST_CASE("an MTL file gives a colour and an opacity") {
  const std::vector<std::pair<std::string, glm::vec4>> colors{
      {"Ka 0 0 0\nillum 2", {1, 1, 1, 1}},
      {"Kd 1 .5 0 # orange", {1, 0.5, 0, 1}},
      {"\tkd\t0.25\r\n", {0.25, 0.25, 0.25, 1}},
      {"Kd 255 51 0", {1, 0.2, 0, 1}},
      {"d 0.25\nKd 1 0 0", {1, 0, 0, 0.25}},
      {"d -halo 0.5", {1, 1, 1, 0.5}},
      {"Tr 0.25", {1, 1, 1, 0.75}},
      {"Tr 1", {1, 1, 1, 1}},
      {"d 1\nTr 0.5", {1, 1, 1, 1}},
      {"Tr 0.5\nd 1", {1, 1, 1, 1}},
      {"Kd 0 0 0\nmap_Kd a.png", {1, 1, 1, 1}}};
  for (const auto& [statements, color] : colors) {
    const std::string text = statements;
    CHECK_MESSAGE(materialFrom(text).color == color, text);
  }
  CHECK(readMtl("newmtl m\nKd 0,5 0 0").warning ==
        "line 2 has \"0,5\", but a number needs a decimal point and no commas.");
  CHECK(readMtl("<!doctype html>").warning == "no line starts with \"newmtl\".");
}

TEST_CASE("an MTL file's picture may have options, and spaces in its name") {
  for (const std::string options :
       {"", "-bm 0.5 ", "-s 1 1 1 -o 0 0 0 ", "-clamp on -blendu off -mm 0 1\t", "-S 1 "}) {
    for (const std::string name : {"a.png", "2 old walls.png", R"(C:\art\Map #3.png)", "-a.png"}) {
      // A number after an option that can take more of them is one of them.
      if (name[0] == '2' && !options.empty()) continue;
      CHECK(materialFrom(concatenated({"map_Kd ", options, name, " # note\r\n"})).picture == name);
    }
  }
}

TEST_CASE("a model's files are looked for beside it, and never on another host") {
  CHECK(pathsToTry(R"(.\Art\\Old Wall.PNG)", "lib/m.mtl") ==
        Texts{"lib/Art/Old Wall.PNG", "lib/Old Wall.PNG", "lib/art/old wall.png"});
  CHECK(pathsToTry("../a.png").front() == "../a.png");
  CHECK(pathsToTry("50% #1.png").front() == "50%25 %231.png");
  for (const char* name :
       {R"(C:\Users\me\a.png)", "/home/me/a.png", "https://other.example/a.png", "\"a.png\"",
        "//other.example/a.png", R"(\\other.example\a.png)", "\" //other.example/a.png\"",
        "/\t/other.example/a.png", "./ //other.example/a.png", "https:a.png"}) {
    CAPTURE(name);
    CHECK(pathsToTry(name) == Texts{"a.png"});
  }
}

TEST_CASE("each material of a model is one part") {
  const Mesh mesh = modelFrom(
      "mtllib First one.MTL  lib\\more.mtl\nmtllib last.mtl\n" + square +
          "f 1 2 4\nusemtl Material #1\nf 1 2 3\nusemtl WOOD\nf 1 3 4\nusemtl Material #1\nf 2 3 "
          "4\n"
          "usemtl Material #2\nl 1 3",
      {{"First one.MTL", "newmtl Material #1\nKd 1 0 0\nnewmtl unused\nmap_Kd absent.png"},
       {"lib/more.mtl", "newmtl wood\nmap_Kd -s 2 3 -o 1 0 Oak.PNG\nnewmtl Material #1\nKd 0 0 1"},
       {"last.mtl", "newmtl Material #2\nKd 0 1 0\nd .5"},
       {"lib/oak.png", ""}});
  CHECK(mesh.warnings == Texts{});
  REQUIRE(mesh.parts.size() == 4);
  CHECK(mesh.parts[0].color == Color(1));
  CHECK(mesh.parts[1].color == Color(1, 0, 0, 1));
  CHECK(mesh.parts[1].range.count == 6);
  CHECK(mesh.parts[2].textureName == "lib/oak.png");
  CHECK(mesh.parts[3].color == Color(0, 1, 0, 0.5));
  CHECK(mesh.parts[3].range.mode == Mode::Lines);
  // The corner at (1, 1) is in both parts, and only one of them scales its picture.
  CHECK(mesh.uvs[mesh.indices[mesh.parts[1].range.first + 2]] == glm::vec2(1, 1));
  CHECK(mesh.uvs[mesh.indices[mesh.parts[2].range.first + 1]] == glm::vec2(3, 3));
}

TEST_CASE("a material makes no model wholly black over its own colours, nor wholly invisible") {
  const std::string green =
      "mtllib m.mtl\nv 0 0 0 0 1 0\nv 1 0 0 0 1 0\nv 0 1 0 0 1 0\nusemtl a\nf 1 2 3";
  const auto colorUnder = [&green](const std::string& statements) {
    const Mesh mesh = modelFrom(green, {{"m.mtl", "newmtl a\n" + statements}});
    return std::pair(mesh.parts.empty() ? Color(1) : mesh.parts[0].color, mesh.warnings.size());
  };
  CHECK(colorUnder("Kd 0 0 0").first == Color(1));
  CHECK(colorUnder("Kd 1 0.5 1\nd 0").first == Color(1, 0.5, 1, 1));
  CHECK(colorUnder("d 0").second == 1);
}

TEST_CASE("pasted spaces count as spaces in OBJ and MTL files") {
  const Mesh mesh =
      modelFrom("mtllib\u00A0m.mtl\n" + square + "usemtl\u00A0a\u00A0b\nf\u30001\u00A02 3",
                {{"m.mtl", "\uFEFFnewmtl\u00A0a b\nKd\u00A01\u00A00 0"}});
  CHECK(mesh.parts.at(0).color == Color(1, 0, 0, 1));
}

TEST_CASE("a model loads without a file or a material that is missing, and says so") {
  const Mesh bare = modelFrom(twoMaterials);
  CHECK(bare.parts.empty());
  CHECK(bare.warnings ==
        Texts{R"(it is drawn without "m.mtl", which cannot be loaded: it is not there.)"});
  const Mesh partly = modelFrom(twoMaterials, {{"m.mtl", "newmtl a\nKd 1 0 0\nmap_Kd a.png"}});
  CHECK(partly.parts.at(0).color == Color(1, 0, 0, 1));
  CHECK(partly.warnings ==
        Texts{R"(the material "b" is in none of its MTL files.)",
              R"(it is drawn without "a.png", which cannot be loaded: it is not there.)"});
  CHECK(modelFrom("mtllib m.mtl\n" + square + "f 1 2 3").warnings == Texts{});

  std::string greedy = square + "usemtl a\nf 1 2 3\n";
  for (int i = 0; i < 1000; ++i) greedy += "mtllib " + std::to_string(i) + ".mtl\n";
  CHECK(ModelReader(*readObj(greedy)).wantedLibraries().size() == 256);
  CHECK(modelFrom(greedy).warnings.size() == 10);
}

// Its files: a model with a red part and a part with a cut-out picture, and three pictures.
struct Studio : SceneReader {
  Studio() {
    supplied.supply("solid.png", Image{{1, 1}, {9, 9, 9, 255}});
    supplied.supply("misty.png", Image{{1, 1}, {9, 9, 9, 254}});
    supplied.supply("cut.png", Image{{2, 1}, {200, 100, 50, 255, 0, 0, 0, 0}});
    supplied.supply(
        "m.obj", modelFrom(twoMaterials, {{"m.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nmap_Kd cut.png"},
                                          {"cut.png", ""}}));
  }

  Object objectWith(const std::string& keys) {
    return sceneOf(R"({"objects": [{)" + keys + "}]}").objects.at(0);
  }
  Appearance appearance(const std::string& keys, std::size_t call = 0) {
    const Object object = objectWith(keys);
    return appearanceOf(*object.material, object.mesh->partDrawnBy(call));
  }
  Color color(const std::string& keys, std::size_t call) {
    const Object object = objectWith(keys);
    return colorOf(object, object.mesh->partDrawnBy(call));
  }
  std::optional<BlendFunction> blendOfCube(const std::string& keys) {
    return appearance(R"("mesh": "cube", )" + keys).blend;
  }
  Diagnostics warningsOf(const std::string& text) {
    Report report("scene.json", text);
    checkLesson(readLesson(text, report).value(), resources(), report);
    CHECK_FALSE(report.failed());
    return report.warnings();
  }
};

TEST_CASE_FIXTURE(Studio, "an object blends by default if anything of it has an alpha below 1") {
  for (const char* keys :
       {R"("color": "#fff8")", R"("texture": "misty.png")", R"("textures": {"s": "cut.png"})"}) {
    CHECK(blendOfCube(keys) == alphaBlending);
    CHECK_FALSE(blendOfCube(keys + std::string(R"(, "blend": "off")")));
  }
  CHECK(appearance(R"("mesh": {"type": "cube", "colors": ["red", "#fff8"]})").blend ==
        alphaBlending);
  CHECK_FALSE(appearance(R"("mesh": {"type": "cube", "colors": ["red"]})").blend);
  CHECK_FALSE(blendOfCube(R"("texture": "solid.png")"));

  supplied.supply("rgba.obj", modelFrom("v 0 0 0 255 0 0 0.5\nv 1 0 0 0 0 0\nv 0 1 0\nf 1 2 3"));
  CHECK(objectWith(R"("mesh": "rgba.obj")").mesh->colors ==
        std::vector<Color>{{1, 0, 0, 0.5}, {0, 0, 0, 1}, {1, 1, 1, 1}});
  CHECK(appearance(R"("mesh": "rgba.obj")").blend == alphaBlending);
}

TEST_CASE_FIXTURE(Studio, "blend takes a name or GL's two factors") {
  const auto factorsOf = [this](const std::string& value) {
    const BlendFunction blend = blendOfCube(R"("blend": )" + value).value();
    return glm::ivec2(static_cast<int>(blend.source), static_cast<int>(blend.destination));
  };
  // The numbers are those of the WebGL specification.
  CHECK(factorsOf(R"("alpha")") == glm::ivec2(0x302, 0x303));
  CHECK(factorsOf(R"("add")") == glm::ivec2(0x302, 1));
  CHECK(factorsOf(R"("multiply")") == glm::ivec2(0x306, 0));
  CHECK(factorsOf(R"(["SRC_ALPHA_SATURATE", "one"])") == glm::ivec2(0x308, 1));
  CHECK(factorsOf(R"(["ONE_MINUS_DST_COLOR", "SRC_COLOR"])") == glm::ivec2(0x307, 0x300));
  CHECK(factorsOf(R"(["DST_ALPHA", "ZERO"])") == glm::ivec2(0x304, 0));

  for (const auto& [value, words] :
       Folder{{R"("ad")", R"(Did you mean "add"?)"},
              {"true", "or two factors such as"},
              {R"(["ONE"])", "or two factors such as"},
              {R"(["gl.ONE", "ONE"])", R"("SRC_COLOR")"},
              {R"(["ONE", "SRC_ALPHA_SATURATE"])", "only be the first"}}) {
    const Texts faults = faultsOf(R"({"objects": [{"mesh": "cube", "blend": )" + value + "}]}");
    REQUIRE(faults.size() == 1);
    CHECK_MESSAGE(faults[0].find(words) != std::string::npos, faults[0]);
  }
}

TEST_CASE_FIXTURE(Studio, "an object's own colour, texture and blend overrule its model's") {
  const std::string model = R"("mesh": "m.obj")";
  CHECK(color(model, 0) == Color(1, 0, 0, 1));
  CHECK_FALSE(appearance(model, 0).texture);
  CHECK_FALSE(appearance(model, 0).blend);
  CHECK(appearance(model, 1).texture->size.x == 2);
  CHECK(appearance(model, 1).blend == alphaBlending);

  CHECK(color(model + R"(, "color": "white")", 0) == Color(1));
  CHECK(appearance(model + R"(, "color": "white")", 1).texture);
  CHECK_FALSE(appearance(model + R"(, "blend": "off")", 1).blend);
  for (const std::size_t call : {0, 1}) {
    const Appearance covered = appearance(model + R"(, "texture": "solid.png")", call);
    CHECK(color(model + R"(, "texture": "solid.png")", call) == Color(1));
    CHECK(covered.texture->size.x == 1);
    CHECK_FALSE(covered.blend);
  }
}

TEST_CASE_FIXTURE(Studio, "only the standard shaders hide a picture's clear texels") {
  for (const auto& [keys, hidden] :
       std::map<std::string, bool>{{"", true},
                                   {R"(, "blend": "add")", true},
                                   {R"(, "blend": "off")", false},
                                   {R"(, "blend": ["ONE", "ONE_MINUS_SRC_ALPHA"])", false},
                                   {R"(, "shaders": {"fragment": "void main() {}"})", false}}) {
    const std::string all = R"("mesh": "square", "texture": "cut.png")" + keys;
    CAPTURE(all);
    CHECK(appearance(all).texture->pixels[4] == (hidden ? 200 : 0));
    const std::string shader = objectWith(all).material->shaders->fragment.text;
    CHECK((shader.find("discard") != std::string::npos) == hidden);
  }
}

TEST_CASE_FIXTURE(Studio, "a model that is not fitted stays where its file has it") {
  supplied.supply("near.obj", modelFrom("v 100 0 0\nv 101 0 0\nv 100 1 0\nf 1 2 3"));
  supplied.supply("far.obj", modelFrom(caseFile("ball-utm.obj")));
  CHECK(objectWith(R"("mesh": {"file": "near.obj", "fit": false})").mesh->positions[1] ==
        glm::vec3(101, 0, 0));
  CHECK(warningsOf(R"({"objects": [{"mesh": {"file": "near.obj", "fit": false}}]})").empty());
  CHECK(warningsOf(R"({"objects": [{"mesh": "far.obj"}]})").empty());
  CHECK(warningsOf(R"({"objects": [{"mesh": {"file": "far.obj", "fit": false}}]})")
            .at(0)
            .message.starts_with(R"("far.obj": it is too far from the origin)"));
}

TEST_CASE_FIXTURE(Studio, "a 2D scene's outside camera is flat") {
  const std::string text = R"({"bodies": [{}], "outside": {"eye": [1, 2, 4], "target": [1, 2, 0],
                                                            "fov": 90}})";
  const auto camera = std::get<FlatCamera>(sceneOf(text).outside.value());
  CHECK(camera.center == glm::vec2(1, 2));
  CHECK(camera.extent == doctest::Approx(4));
  CHECK(warningsOf(text).at(0).message.starts_with("A 2D scene has no perspective"));
  CHECK(warningsOf(R"({"bodies": [{}], "outside": {"extent": 3}})").empty());
}

TEST_CASE("bleeding gives each clear pixel the colour of a nearest one that can be seen") {
  Random random(5);
  for (int round = 0; round < 20; ++round) {
    Image image{{3 + round, 7}, {}};
    const int count = image.size.x * image.size.y;
    for (int i = 0; i < count; ++i) {
      const auto own = static_cast<std::uint8_t>(i);
      const std::uint8_t alpha = i == round || (i != round + 1 && random.between(0, 1) < 0.1F);
      image.pixels.insert(image.pixels.end(), {own, own, own, alpha});
    }
    const auto apart = [&](int one, int other) {
      const int width = image.size.x;
      return std::abs(one % width - other % width) + std::abs(one / width - other / width);
    };
    const Image texture = asTexture(image);
    CHECK(texture.pixels == image.pixels);
    for (int i = 0; i < count; ++i) {
      int nearest = count;
      for (int other = 0; other < count; ++other) {
        if (image.pixels[4 * other + 3] > 0) nearest = std::min(nearest, apart(i, other));
      }
      const int source = texture.bled->pixels[4 * i];
      CHECK(image.pixels[4 * source + 3] > 0);
      CHECK(apart(i, source) == nearest);
      CHECK(texture.bled->pixels[4 * i + 3] == image.pixels[4 * i + 3]);
    }
  }
}

TEST_CASE("a picture that is scaled down gets no fringe either") {
  Image stripes{{8192, 2}, {}};
  for (int i = 0; i < 8192; ++i) {
    stripes.pixels.insert(stripes.pixels.end(), {200, 100, 50, 254, 0, 0, 0, 0});
  }
  const Image bled = *asTexture(stripes).bled;
  CHECK(bled.size == glm::ivec2(4096, 1));
  CHECK(std::vector<int>(&bled.pixels[40], &bled.pixels[44]) == std::vector{200, 100, 50, 127});
}

}  // namespace model_test
}  // namespace glassbox
