// The input is a vertex shader, a fragment shader and a compiler's log, with a ~ between them.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "glassbox/compose/companion_shader.h"
#include "glassbox/glsl/shader_errors.h"
#include "glassbox/glsl/tokens.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace glassbox;
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  const auto next = [&rest] {
    const std::string part(rest.substr(0, rest.find('~')));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
  };
  ShaderPair shaders{{"v", next()}, {"f", next()}};
  shaders.vertex.automatic = shaders.vertex.text.empty();
  shaders.fragment.automatic = shaders.fragment.text.empty();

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
