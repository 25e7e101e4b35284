#include "glassbox/glsl/shader_errors.h"

#include <algorithm>
#include <cstdlib>

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"
#include "glassbox/glsl/translation.h"

namespace glassbox {
namespace {

using glsl::NodeId;
using glsl::Token;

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
  std::string text;
  std::string subject;
  int column = 0;
  // The tokens on its line, and the one that comes before them.
  glsl::Tokens line;
  Token before;
  // Its subject is a function of GLSL ES 3.00, and the shader was compiled as 1.00.
  bool needs300 = false;
};

// The parser notices only when it meets the start of the next statement.
bool lacksSemicolon(const Complaint& complaint) {
  if (!has(complaint.text, "syntax error") || complaint.before.text.empty()) return false;
  const bool opensLine = complaint.line.empty() || complaint.line.front().text == complaint.subject;
  return opensLine && !complaint.before.is("; { } ( , = + - * / < > ? : & |");
}

// As C has them:  vec3 c = {1.0, 0.0, 0.0};
bool hasInitialiserList(const Complaint& complaint) {
  const Token* previous = &complaint.before;
  for (const Token& token : complaint.line) {
    if (previous->is("=") && token.is("{")) return has(complaint.text, "syntax error");
    previous = &token;
  }
  return false;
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
  const std::string& subject = complaint.subject;
  if (mixesIntAndFloat(complaint)) {
    return "An int and a float are mixed here, and GLSL never converts one to the other. Write 1.0 "
           "for 1, or float(n) for n.";
  }
  if (has(text, "syntax error") && subject == "}")
    return "The statement before this } is not finished. Is its semicolon missing?";
  if (hasInitialiserList(complaint))
    return "GLSL ES has no lists in { }. Call a constructor, as in vec3(1.0, 0.0, 0.0).";
  if (has(text, "no matching overloaded function")) {
    if (complaint.needs300) {
      return subject + " is not in GLSL ES 1.00. " +
             (subject == "texture" ? "There it is named texture2D or textureCube."
                                   : "Use #version 300 es, or write the function yourself.");
    }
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

// Whether the compiler's `name` can be what translation made of the user's token.
bool isTranslationOf(std::string_view name, const Token& token) {
  return name == glsl::builtinNameIn300(token.text) ||
         name == concatenated({glsl::renamingPrefix, token.text});
}

Complaint readComplaint(std::string_view text, int line, const glsl::Tokens& tokens) {
  Complaint complaint;
  complaint.text = text;
  if (text.starts_with('\'')) complaint.subject = text.substr(1, text.find("' :") - 1);
  for (const Token& token : tokens) {
    if (token.line() == 0 || token.kind == Token::Kind::End) continue;
    if (token.line() < line) complaint.before = token;
    if (token.line() != line) continue;
    complaint.line.push_back(token);
    if (complaint.column == 0 &&
        (token.text == complaint.subject || isTranslationOf(complaint.subject, token))) {
      complaint.column = token.span.begin.column;
      complaint.text.replace(1, complaint.subject.size(), token.text);
      complaint.subject = token.text;
    }
  }
  return complaint;
}

Diagnostic explain(const Complaint& complaint, int line, const PreparedShader& shader) {
  Diagnostic diagnostic{
      Severity::Error, inPlainWords(complaint), shader.file, line, complaint.column, shader.stage};
  if (lacksSemicolon(complaint)) {
    diagnostic.message =
        "A semicolon is missing at the end of this line. The compiler notices on line " +
        std::to_string(line) + ".";
    diagnostic.line = complaint.before.span.end.line;
    diagnostic.column = complaint.before.span.end.column;
  }
  const std::string& original = complaint.text;
  diagnostic.message =
      diagnostic.message.empty() ? original : diagnostic.message + " (" + original + ")";
  return diagnostic;
}

}  // namespace

Diagnostics explainCompileLog(std::string_view log, const PreparedShader& shader) {
  constexpr std::string_view lead = "ERROR: 0:";
  constexpr std::size_t mostWorthShowing = 20;
  const glsl::SyntaxTree tree = glsl::readShader(shader.source, shader.stage, shader.support).tree;
  const int lastLine = static_cast<int>(splitLines(shader.source).size());
  Diagnostics diagnostics;
  for (const std::string_view entry : splitLines(log)) {
    if (!entry.starts_with(lead) || diagnostics.size() == mostWorthShowing) continue;
    const std::string rest(entry.substr(lead.size()));
    const std::size_t number = std::strtoul(rest.c_str(), nullptr, 10);
    const int line = number == 0                        ? 0
                     : number > shader.userLines.size() ? lastLine
                                                        : shader.userLines[number - 1];
    // Later complaints about a line mostly follow from the first.
    if (!diagnostics.empty() && diagnostics.back().line == line) continue;
    const std::string_view text = trimmed(std::string_view(rest).substr(rest.find(':') + 1));
    Complaint complaint = readComplaint(text, line, tree.tokens);
    complaint.needs300 = !shader.text.starts_with("#version 300") &&
                         glsl::isFunctionNewIn300(complaint.subject) &&
                         tree.function(complaint.subject.c_str()) == glsl::absent;
    diagnostics.push_back(explain(complaint, line, shader));
  }
  if (diagnostics.empty() || tree[tree.root].children.empty()) {
    const bool hasMain = tree.function("main") != glsl::absent;
    diagnostics = {{Severity::Error,
                    hasMain ? "The shader does not compile. " + std::string(trimmed(log))
                            : "The shader has no main function.",
                    shader.file, 0, 0, shader.stage}};
  }
  return diagnostics;
}

Diagnostics explainLinkLog(std::string_view log, const PreparedPair& pair) {
  constexpr std::size_t mostWorthShowing = 20;
  const glsl::SyntaxTree vertex =
      glsl::readShader(pair.vertex.source, Origin::VertexShader, pair.vertex.support).tree;
  const glsl::SyntaxTree fragment =
      glsl::readShader(pair.fragment.source, Origin::FragmentShader, pair.fragment.support).tree;
  glsl::NameTable outputs;
  for (const NodeId each : vertex.globals("varying out")) outputs[vertex.token(each).text] = each;

  const std::string original = pair.asWritten(std::string(trimmed(log)));
  Diagnostics diagnostics;
  for (const NodeId input : fragment.globals("varying in")) {
    const Token& name = fragment.token(input);
    const NodeId output = glsl::lookUp(outputs, name.text);
    const std::string_view here = fragment.text(fragment.typeNameOf(input));
    const std::string_view there = vertex.text(vertex.typeNameOf(output));
    // An unused varying needs no partner, and then the linker does not name it.
    if (here == there || diagnostics.size() == mostWorthShowing || !has(original, name.text))
      continue;
    const std::string fault =
        output == glsl::absent
            ? " is not declared in the vertex shader. Declare it there too, with the same name and "
              "type, and give it a value."
            : concatenated({" is a ", here, " here, but a ", there,
                            " in the vertex shader. The two must match."});
    diagnostics.push_back(
        {Severity::Error, concatenated({"The varying ", name.text, fault, " (", original, ")"}),
         pair.fragment.file, name.line(), name.span.begin.column, Origin::Linker});
  }
  if (diagnostics.empty()) {
    diagnostics.push_back({Severity::Error, "The shaders do not link. " + original,
                           pair.fragment.file, 0, 0, Origin::Linker});
  }
  return diagnostics;
}

}  // namespace glassbox
