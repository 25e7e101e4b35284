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

// Two slips that our own views mend by themselves, and so have no words for.
const char* plainFix(const webgl::BuildFailure& failure) {
  const std::string& source = failure.source.vertex;
  const std::size_t version = source.find("#version");
  if (version != std::string::npos && source.find('\n') < version &&
      source.find_first_not_of(" \t\r\n") == version)
    return " `#version` must be on the very first line, with no line break before it.";
  if (failure.log.find("No precision specified") != std::string::npos)
    return " A fragment shader must begin with a line such as `precision mediump float;`.";
  return "";
}

std::string wordsForCompile(const webgl::BuildFailure& failure) {
  const std::string& source = failure.source.vertex;
  if (source.empty()) return "It has no text. Give it some with `gl.shaderSource` first.";
  const Diagnostic first = explainCompileLog(failure.log, asCompiled(source, failure.stage))[0];
  const std::vector<std::string_view> lines = splitLines(source);
  if (first.line < 1 || first.line > std::ssize(lines)) return first.message + plainFix(failure);
  std::string_view line = lines[first.line - 1];
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return concatenated({"On its line ", std::to_string(first.line), ", ", code(line), ": ",
                       first.message, plainFix(failure)});
}

}  // namespace

Suspect suspectFor(const webgl::Names& names, const webgl::BuildFailure& failure) {
  const std::string place = at(names, failure.site);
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
                            " shader did not compile", place, ". ", wordsForCompile(failure)});
  }
  return {Slip::ShaderError, failure.log, failure.site, message};
}

}  // namespace glassbox::capture
