// The input is a vertex shader, a fragment shader and a compiler's log, with a ~ between them.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "glassbox/base/text.h"
#include "glassbox/compose/companion_shader.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/glsl/shader_errors.h"

namespace {

using namespace glassbox;

// Whatever walks the tree relies on these, even after a syntax error.
void checkTree(const glsl::SyntaxTree& tree) {
  const auto tokens = static_cast<int>(tree.tokens.size());
  for (glsl::NodeId id = 0; id < tree.size(); ++id) {
    const glsl::Node& node = tree[id];
    if (node.first > node.last || node.last >= tokens || node.token >= tokens) std::abort();
    for (const glsl::NodeId child : node.children) {
      if (child != glsl::absent && (child >= id || tree[child].parent != id)) std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  const auto next = [&rest] {
    std::string part(rest.substr(0, rest.find('~')));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
  };
  ShaderPair shaders{{"v", next()}, {"f", next()}};
  shaders.vertex.automatic = shaders.vertex.text.empty();
  shaders.fragment.automatic = shaders.fragment.text.empty();

  checkTree(glsl::readShader(shaders.fragment.text, Origin::FragmentShader).tree);

  for (const bool webGl2 : {false, true}) {
    const PreparedPair pair = prepareShaders(completed(shaders), webGl2);
    for (const PreparedShader* shader : {&pair.vertex, &pair.fragment}) {
      // An error could be marked on the wrong line if these ever differed.
      if (splitLines(shader->text).size() != shader->userLines.size()) std::abort();
      explainCompileLog(rest, *shader);
    }
    explainLinkLog(rest, pair);
  }
  return 0;
}
