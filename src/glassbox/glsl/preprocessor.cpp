#include "glassbox/glsl/preprocessor.h"

#include <utility>

#include "glassbox/base/text.h"
#include "glassbox/glsl/condition.h"
#include "glassbox/glsl/macros.h"
#include "glassbox/glsl/scanner.h"

namespace glassbox::glsl {
namespace {

class Preprocessor {
 public:
  Preprocessor(Assumptions assumed, Preprocessed& out)
      : assumed_(assumed), out_(out), macros_(out.fault) {
    for (const char* name : {"GL_ES", "GL_FRAGMENT_PRECISION_HIGH", "__LINE__", "__FILE__"})
      macros_.predefine(name, 1);
    setVersion(assumed.version);
    // Shadertoy gives 0 on phones. A shader may define it for itself.
    if (assumed.shadertoy) macros_.predefine("HW_PERFORMANCE", 1);
  }

  void run(std::string_view source) {
    std::optional<Place> pastedSpace;
    for (Token& token : scan(source)) {
      if (token.text == "/*") macros_.fail(token, {"This comment is never closed. Add */."});
      if (token.kind == Token::Kind::PastedSpace) {
        if (!pastedSpace) pastedSpace = token.span.begin;
      } else if (token.kind != Token::Kind::LineEnd) {
        line_.push_back(std::move(token));
      } else {
        if (isLive() && !out_.pastedSpace) out_.pastedSpace = pastedSpace;
        pastedSpace.reset();
        if (!line_.empty()) readLine(token.line());
        line_.clear();
      }
    }
    expandWaitingCode(out_.code);
    if (!groups_.empty()) macros_.fail(groups_.back().opening, {"This has no #endif."});
    expandMainImage();
  }

 private:
  // An #if whose #endif has not come yet.
  struct Group {
    Token opening;
    bool insideLiveCode = false;
    bool live = false;
    bool branchTaken = false;
    bool hadElse = false;
  };

  bool isLive() const { return groups_.empty() || groups_.back().live; }

  void readLine(int lastLine) {
    if (line_[0].text != "#") {
      if (!isLive()) return;
      for (Token& token : line_) waiting_.push_back(std::move(token));
      hadCode_ = true;
    } else if (line_.size() > 1) {
      const Token& name = line_[1];
      if (name.is("if ifdef ifndef")) {
        openGroup();
      } else if (name.is("elif else endif")) {
        continueGroup(name);
      } else if (isLive()) {
        directive(name, lastLine);
      }
      hadDirective_ = true;
    }
  }

  void openGroup() {
    const bool taken = isLive() && condition();
    groups_.push_back({line_[0], isLive(), taken, taken});
  }

  void continueGroup(const Token& name) {
    if (groups_.empty()) return failHere(" has no #if before it.");
    Group& group = groups_.back();
    if (group.insideLiveCode && !name.is("elif") && line_.size() > 2)
      failHere(" takes nothing after it.");
    if (name.is("endif")) return groups_.pop_back();
    if (!group.insideLiveCode) return;
    if (group.hadElse) failHere(" cannot come after #else.");
    group.hadElse = name.is("else");
    group.live = !group.branchTaken && (group.hadElse || condition());
    group.branchTaken |= group.live;
  }

  bool condition() {
    const Token& name = line_[1];
    if (name.is("ifdef ifndef"))
      return hasOneName() && macros_.isDefined(line_[2].text) == name.is("ifdef");
    const std::vector<std::int32_t> values = evaluateDirective(operands(), macros_);
    if (values.size() != 1) failHere(" needs one condition, such as N > 1.");
    return values.size() == 1 && values[0] != 0;
  }

  void directive(const Token& name, int lastLine) {
    // The code so far must see the macros as they are now. A call that is still open waits.
    expandWaitingCode(out_.code, &waiting_);
    if (name.is("define")) {
      if (line_.size() < 3 || !line_[2].isWord()) return failHere(" needs a name.");
      macros_.define(operands());
    } else if (name.is("undef")) {
      if (hasOneName()) macros_.undefine(line_[2]);
    } else if (name.is("line")) {
      renumber(lastLine);
    } else if (name.is("version")) {
      if (!out_.version.tokens.empty()) return failHere(" is given twice.");
      out_.version = {line_, hadCode_ || hadDirective_};
      setVersion(out_.version.word(2) == "300" ? 300 : 100);
      checkVersion();
    } else if (name.is("extension") || name.is("pragma")) {
      out_.directives.push_back({line_, hadCode_});
      if (name.is("extension")) checkExtension();
    } else if (name.is("error")) {
      std::string words;
      for (const Token& token : operands()) words.append(token.afterSpace ? " " : "") += token.text;
      failHere(words.c_str());
    } else if (!name.is("include")) {
      failHere(" is not a directive of GLSL.");
    } else if (line_.size() > 2 && line_[2].text == "<") {
      failHere(
          " <…> is not GLSL: three.js replaces it with a piece of its own shaders. Paste that "
          "piece here, from THREE.ShaderChunk.");
    } else {
      failHere(" is not GLSL, and Glassbox does not fetch the file. Paste its text here.");
    }
  }

  // Translation leaves out some #version and #extension lines, so the compiler may never see them.
  void checkVersion() {
    const Directive& line = out_.version;
    const bool is100 = line_.size() == 3 && line.word(2) == "100";
    const bool is300 = line_.size() == 4 && line.word(2) == "300" && line.word(3) == "es";
    if (!is100 && !is300) failHere(" takes 100 or 300 es, and nothing after that.");
  }

  void checkExtension() {
    if (line_.size() != 5 || !line_[2].isWord() || line_[3].text != ":" ||
        !line_[4].is("enable require warn disable"))
      failHere(" takes a name, a colon, and one of enable, require, warn and disable.");
  }

  // Only __LINE__ and __FILE__ change. Places stay those of the file, which is what an editor
  // shows.
  void renumber(int lastLine) {
    const std::vector<std::int32_t> values = evaluateDirective(operands(), macros_);
    if (values.empty() || values.size() > 2) return failHere(" needs a line number.");
    macros_.renumber(lastLine, values[0],
                     values.size() == 2 ? std::optional(values[1]) : std::nullopt);
  }

  void setVersion(int version) {
    macros_.predefine("__VERSION__", version);
    for (const Token& extension : scanAddition(assumed_.extensions))
      macros_.predefine(extension.text, version == 100 ? std::optional(1) : std::nullopt);
  }

  // The shortest shaders on Shadertoy have a macro in place of the function.
  void expandMainImage() {
    out_.mainImageIsMacro = macros_.isDefined("mainImage");
    if (!out_.mainImageIsMacro || !assumed_.shadertoy) return;
    waiting_ = scanAddition(callOfMainImage);
    // Then an error in its body is reported at its #define.
    for (Token& token : waiting_) token.span = macros_.definitionOf("mainImage");
    expandWaitingCode(out_.expandedCall);
  }

  // A macro's call may run over several lines, so lines are gathered before they are expanded.
  void expandWaitingCode(Tokens& code, Tokens* unfinished = nullptr) {
    for (Token& token : macros_.expand(std::exchange(waiting_, {}), false, 0, unfinished)) {
      if (token.text == "#") {
        macros_.fail(token, {"A # can only begin a line. GLSL's macros have no # or ##."});
      } else if (token.kind == Token::Kind::Stray) {
        macros_.fail(token, {"The character ", token.text,
                             " is not allowed outside a comment. If it was pasted in, type it "
                             "again as plain text."});
      }
      code.push_back(std::move(token));
    }
  }

  std::span<const Token> operands() const { return std::span(line_).subspan(2); }

  bool hasOneName() {
    if (line_.size() == 3 && line_[2].isWord()) return true;
    failHere(" needs one name.");
    return false;
  }

  void failHere(const char* words) { macros_.fail(line_[0], {"#", line_[1].text, words}); }

  Assumptions assumed_;
  Preprocessed& out_;
  Macros macros_;
  Tokens line_;
  Tokens waiting_;
  std::vector<Group> groups_;
  bool hadCode_ = false;
  bool hadDirective_ = false;
};

}  // namespace

Preprocessed preprocess(std::string_view source, Assumptions assumed) {
  Preprocessed result;
  if (source.size() > mostShaderBytes) {
    result.fault = {{}, "The shader is over 1 MB, which is the limit."};
  } else {
    Preprocessor(assumed, result).run(source);
  }
  return result;
}

}  // namespace glassbox::glsl
