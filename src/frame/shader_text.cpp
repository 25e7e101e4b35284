#include "glassbox/frame/shader_text.h"

#include <cstdlib>

namespace glassbox {
namespace {

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string withPlainSpaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t odd = text.starts_with("\u00A0") ? 2 : text.starts_with("\uFEFF") ? 3 : 0;
    plain += odd > 0 ? ' ' : text[0];
    text.remove_prefix(std::max<std::size_t>(odd, 1));
  }
  return plain;
}

}  // namespace

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
  }
  return lines;
}

PreparedShader prepareShader(std::string_view text) {
  const std::string plain = withPlainSpaces(text);
  std::vector<std::string_view> lines = splitLines(plain);
  PreparedShader shader;
  const auto add = [&shader](std::string_view line, std::size_t userLine) {
    shader.text.append(line).append("\n");
    shader.userLines.push_back(static_cast<int>(userLine));
  };

  // These two must come before anything that we add.
  for (const std::string_view directive : {"#version", "#extension"}) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (!trimmed(lines[i]).starts_with(directive)) continue;
      add(trimmed(lines[i]), i + 1);
      lines[i] = "";
    }
  }
  shader.version300 = shader.text.starts_with("#version 300");
  // The vertex stage's default, so that a uniform that both stages share still links.
  add("precision highp float;", 0);
  for (std::size_t i = 0; i < lines.size(); ++i) add(lines[i], i + 1);
  return shader;
}

Diagnostics readCompileLog(std::string_view log, const PreparedShader& shader,
                           std::string_view file) {
  Diagnostics diagnostics;
  // Every browser words it so: ERROR: 0:12: 'x' : undeclared identifier
  constexpr std::string_view lead = "ERROR: 0:";
  for (const std::string_view line : splitLines(log)) {
    if (!line.starts_with(lead)) continue;
    const std::string rest(line.substr(lead.size()));
    const std::size_t number = std::strtoul(rest.c_str(), nullptr, 10);
    const bool known = number >= 1 && number <= shader.userLines.size();
    diagnostics.push_back({Severity::Error, std::string(trimmed(rest.substr(rest.find(':') + 1))),
                           std::string(file), known ? shader.userLines[number - 1] : 0});
  }
  if (diagnostics.empty()) {
    diagnostics.push_back({Severity::Error,
                           "The shader does not compile. " + std::string(trimmed(log)),
                           std::string(file)});
  }
  return diagnostics;
}

}  // namespace glassbox
