#include "glassbox/lesson/starter.h"

#include <algorithm>

#include "glassbox/compose/companion_shader.h"
#include "glassbox/glsl/shader.h"

namespace glassbox {
namespace {

bool readsNormals(std::string_view fragment) {
  const std::vector<KnownVarying> varyings = knownVaryings(fragment, Origin::FragmentShader);
  return std::any_of(varyings.begin(), varyings.end(),
                     [](const KnownVarying& each) { return each.role == Role::Normal; });
}

bool usesMatrix(std::string_view vertex) {
  const glsl::SyntaxTree tree = glsl::readShader(vertex, Origin::VertexShader).tree;
  return std::any_of(tree.nodes.begin(), tree.nodes.end(),
                     [](const glsl::Node& node) { return node.type.isMatrix(); });
}

constexpr std::string_view onTorus = R"({
  "version": 1,
  "background": "#1b2334",
  "camera": { "eye": [0, 0, 3], "fov": 45 },
  "objects": [
    { "name": "Shape", "mesh": "torus", "rotation": [35, 25, 0],
      "texture": "glassbox:tile.png" }
  ]
}
)";

constexpr std::string_view onSquare = R"({
  "version": 1,
  "navigable": false,
  "objects": [
    { "name": "Shape", "mesh": "square",
      "texture": "glassbox:tile.png" }
  ]
}
)";

constexpr std::string_view onClipSpace = R"({
  "version": 1,
  "navigable": false,
  "objects": [
    { "name": "Shape",
      "mesh": { "positions": [[-1, -1], [1, -1], [1, 1], [-1, 1]],
                "indices": [0, 1, 2, 0, 2, 3] },
      "texture": "glassbox:tile.png" }
  ]
}
)";

}  // namespace

Json starterFor(std::string_view vertex, std::string_view fragment) {
  // A vertex shader with no matrix takes its positions to be in clip space already.
  const bool flat = vertex.empty() ? !readsNormals(fragment) : !usesMatrix(vertex);
  JsonObject shape;
  if (flat && vertex.empty()) shape.add("fillsPicture", true);
  return JsonObject()
      .add("scene", !flat            ? onTorus
                    : vertex.empty() ? onSquare
                                     : onClipSpace)
      .add("objects", JsonObject().add("Shape", shape));
}

}  // namespace glassbox
