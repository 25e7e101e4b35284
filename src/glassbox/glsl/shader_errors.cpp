#include "glassbox/glsl/shader_errors.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "glassbox/glsl/tokens.h"

namespace glassbox {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks(" \t\r\n\0", 5);
  const std::size_t first = text.find_first_not_of(blanks);
  return first == std::string_view::npos
             ? ""
             : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

bool isWholeNumber(const Token& token) {
  return token.text.find_first_not_of("0123456789") == std::string_view::npos;
}

// One line of the log. Every browser words it so:  'x' : undeclared identifier
struct Complaint {
  std::string_view text;
  std::string_view subject;
  // The tokens on its line, and the one that comes before them.
  std::vector<Token> line;
  Token before;
};

// The parser notices only when it meets the start of the next statement.
bool lacksSemicolon(const Complaint& complaint) {
  if (!has(complaint.text, "syntax error") || complaint.before.text.empty()) return false;
  const bool opensLine = complaint.line.empty() || complaint.line.front().text == complaint.subject;
  return opensLine && !isAmong(complaint.before.text, "; { } ( , = + - * / < > ? : & |");
}

bool mixesIntAndFloat(const Complaint& complaint) {
  const std::string_view text = complaint.text;
  if (has(text, "cannot convert") || has(text, "wrong operand types"))
    return has(text, " int") && has(text, "float");
  if (has(text, "return is not matching"))
    return complaint.line.size() > 1 && isWholeNumber(complaint.line[1]);
  return false;
}

std::string inPlainWords(const Complaint& complaint) {
  const std::string_view text = complaint.text;
  const std::string subject(complaint.subject);
  if (mixesIntAndFloat(complaint)) {
    return "An int and a float are mixed here, and GLSL never converts one to the other. Write 1.0 "
           "for 1, or float(n) for n.";
  }
  if (has(text, "syntax error") && subject == "}")
    return "A semicolon or a bracket is missing before this }.";
  if (has(text, "no matching overloaded function")) {
    const bool ints = std::any_of(complaint.line.begin(), complaint.line.end(), isWholeNumber);
    if (isAmong(subject, "texture2D textureCube"))
      return subject + " takes a sampler and a vector. In GLSL ES 3.00 it is named texture.";
    return "No function " + subject + " takes these arguments." +
           (ints ? " If one is an int where a float is needed, write 1.0 for 1." : "");
  }
  if (has(text, "undeclared identifier")) {
    if (subject == "gl_FragColor")
      return "Only a GLSL ES 1.00 fragment shader has gl_FragColor. In 3.00, declare an out vec4.";
    return subject + " is not declared. Check its spelling, and declare it above this line.";
  }
  if (has(text, "dimension mismatch") || has(text, "cannot convert") ||
      has(text, "wrong operand types")) {
    return "The two sides have different types or sizes.";
  }
  if (has(text, "not enough data") || has(text, "too many arguments"))
    return "This constructor has the wrong number of components.";
  if (has(text, "reserved word") && isAmong(subject, "attribute varying"))
    return "GLSL ES 3.00 has in and out in place of " + subject + ".";
  if (has(text, "Loop index")) return "In GLSL ES 1.00, the limits of a loop must be constants.";
  if (has(text, "l-value required"))
    return "This is an input or a constant, so it cannot be changed. Copy it to a variable first.";
  return "";
}

Complaint readComplaint(std::string_view text, int line, const std::vector<Token>& tokens) {
  Complaint complaint{text, {}, {}, {}};
  if (text.starts_with('\'')) complaint.subject = text.substr(1, text.find("' :") - 1);
  for (const Token& token : tokens) {
    if (token.line == line) complaint.line.push_back(token);
    if (token.line < line && !token.inDirective) complaint.before = token;
  }
  return complaint;
}

Diagnostic explain(const Complaint& complaint, int line, const PreparedShader& shader) {
  Diagnostic diagnostic{Severity::Error, inPlainWords(complaint), shader.file, line, 0,
                        shader.stage};
  const auto named =
      std::find_if(complaint.line.begin(), complaint.line.end(),
                   [&](const Token& token) { return token.text == complaint.subject; });
  if (named != complaint.line.end()) diagnostic.column = named->column;
  if (lacksSemicolon(complaint)) {
    diagnostic.message =
        "A semicolon is missing at the end of this line. The compiler notices on line " +
        std::to_string(line) + ".";
    diagnostic.line = complaint.before.line;
    diagnostic.column = complaint.before.column + static_cast<int>(complaint.before.text.size());
  }
  const std::string original(complaint.text);
  diagnostic.message =
      diagnostic.message.empty() ? original : diagnostic.message + " (" + original + ")";
  return diagnostic;
}

}  // namespace

Diagnostics explainCompileLog(std::string_view log, const PreparedShader& shader) {
  constexpr std::string_view lead = "ERROR: 0:";
  constexpr std::size_t mostWorthShowing = 20;
  const std::vector<Token> tokens = tokenize(shader.code);
  const int lastLine = static_cast<int>(splitLines(shader.code).size());
  Diagnostics diagnostics;
  for (const std::string_view entry : splitLines(log)) {
    if (!entry.starts_with(lead) || diagnostics.size() == mostWorthShowing) continue;
    const std::string rest(entry.substr(lead.size()));
    const std::size_t number = std::strtoul(rest.c_str(), nullptr, 10);
    const int line = number == 0                        ? 0
                     : number > shader.userLines.size() ? lastLine
                                                        : shader.userLines[number - 1];
    // What follows the first complaint about a line is only its echo.
    if (!diagnostics.empty() && diagnostics.back().line == line) continue;
    const std::string_view text = trimmed(std::string_view(rest).substr(rest.find(':') + 1));
    diagnostics.push_back(explain(readComplaint(text, line, tokens), line, shader));
  }
  if (diagnostics.empty() || tokens.empty()) {
    const bool hasMain = mentions(tokens, "main");
    diagnostics = {{Severity::Error,
                    hasMain ? "The shader does not compile. " + std::string(trimmed(log))
                            : "The shader has no main function.",
                    shader.file, 0, 0, shader.stage}};
  }
  return diagnostics;
}

Diagnostics explainLinkLog(std::string_view log, const PreparedPair& pair) {
  const std::vector<Declaration> outputs = declarations(tokenize(pair.vertex.code), "varying out");
  const std::string original(trimmed(log));
  Diagnostics diagnostics;
  for (const Declaration& input : declarations(tokenize(pair.fragment.code), "varying in")) {
    const std::string name(input.name.text);
    const auto output =
        std::find_if(outputs.begin(), outputs.end(),
                     [&name](const Declaration& each) { return each.name.text == name; });
    // An unused varying needs no partner, and then the linker does not name it.
    if (!has(log, name) || (output != outputs.end() && output->type == input.type)) continue;
    std::string message = "The varying " + name;
    message += output == outputs.end()
                   ? " is not declared in the vertex shader. Declare it there too, with the same "
                     "name and type, and give it a value."
                   : " is a " + std::string(input.type) + " here, but a " +
                         std::string(output->type) + " in the vertex shader. The two must match.";
    diagnostics.push_back({Severity::Error, message.append(" (").append(original).append(")"),
                           pair.fragment.file, input.name.line, input.name.column, Origin::Linker});
  }
  if (diagnostics.empty()) {
    diagnostics.push_back({Severity::Error, "The shaders do not link. " + original,
                           pair.fragment.file, 0, 0, Origin::Linker});
  }
  return diagnostics;
}

}  // namespace glassbox
