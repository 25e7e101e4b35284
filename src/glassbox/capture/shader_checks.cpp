// Shaders that did not compile, and programs that did not link.
#include "glassbox/capture/checks.h"
#include "glassbox/glsl/shader_errors.h"

namespace glassbox::capture {
namespace {

// The browser was given the page's text as it is, so the lines are the same.
PreparedShader asCompiled(const std::string& source, Origin stage) {
  PreparedShader shader{"", stage, glsl::Support(false), source, source, {}};
  const int lines = static_cast<int>(splitLines(source).size());
  for (int line = 1; line <= lines; ++line) shader.userLines.push_back(line);
  return shader;
}

// Slips that our own views mend by themselves, and so have no words for. Null for any other.
const char* plainWords(const webgl::BuildFailure& failure, bool isWebGl2) {
  const std::string& source = failure.source.vertex;
  const auto has = [&source](const char* part) { return source.find(part) != std::string::npos; };
  const bool isVertex = failure.stage == Origin::VertexShader;
  if (source.empty()) return "It has no text. Give it some with `gl.shaderSource` first.";
  if (isVertex ? has("gl_FragColor") && !has("gl_Position")
               : has("gl_Position") && !has("gl_FragColor"))
    return "Its text is that of the other kind of shader. Are the two the wrong way round?";
  if (has("#version 300") && !isWebGl2)
    return "`#version 300 es` needs WebGL 2. Ask for that with `getContext(\"webgl2\")`.";
  const std::size_t version = source.find("#version");
  if (has("#version") && source.find('\n') < version &&
      source.find_first_not_of(" \t\r\n") == version)
    return "`#version` must be on its very first line, with no line break before it.";
  if (failure.log.find("No precision specified") != std::string::npos)
    return "Its floats have no precision. Begin it with `precision mediump float;`.";
  return nullptr;
}

std::string wordsForCompile(const webgl::BuildFailure& failure, bool isWebGl2) {
  if (const char* words = plainWords(failure, isWebGl2)) return words;
  const Diagnostic first = compileErrorOf(failure, isWebGl2);
  const std::vector<std::string_view> lines = splitLines(failure.source.vertex);
  if (first.line < 1 || first.line > std::ssize(lines)) return first.message;
  std::string_view line = lines[first.line - 1];
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return concatenated(
      {"Line ", std::to_string(first.line), " of the shader is ", code(line), ". ", first.message});
}

}  // namespace

Diagnostic compileErrorOf(const webgl::BuildFailure& failure, bool isWebGl2) {
  Diagnostic first =
      explainCompileLog(failure.log, asCompiled(failure.source.vertex, failure.stage))[0];
  if (const char* words = plainWords(failure, isWebGl2)) first.message = words;
  return first;
}

Suspect suspectFor(const webgl::Context& context, const webgl::BuildFailure& failure) {
  const std::string place = at(context.names, failure.site);
  std::string message;
  if (failure.omission != nullptr) {
    message =
        concatenated({"The program did not link", place, ", because ", failure.omission, "."});
  } else if (failure.stage == Origin::Linker) {
    PreparedPair pair;
    pair.vertex = asCompiled(failure.source.vertex, Origin::VertexShader);
    pair.fragment = asCompiled(failure.source.fragment, Origin::FragmentShader);
    message = concatenated(
        {"The program did not link", place, ". ", explainLinkLog(failure.log, pair)[0].message});
  } else {
    message = concatenated({"The ", failure.stage == Origin::VertexShader ? "vertex" : "fragment",
                            " shader that is compiled", place, " has an error. ",
                            wordsForCompile(failure, context.isWebGl2)});
  }
  return {Slip::ShaderError, failure.log, failure.site, message};
}

}  // namespace glassbox::capture
