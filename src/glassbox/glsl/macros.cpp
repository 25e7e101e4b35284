#include "glassbox/glsl/macros.h"

#include <algorithm>

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

Token numberAt(Span span, int value) {
  return {
      .kind = Token::Kind::Number, .fromMacro = true, .text = std::to_string(value), .span = span};
}

}  // namespace

// The tokens still to be read, as a stack. A macro's expansion is pushed in front of the rest, to
// be scanned again, and the macro is switched off until all of that has been read.
class Macros::Input {
 public:
  explicit Input(Tokens tokens) : stack_(std::move(tokens)) {
    std::reverse(stack_.begin(), stack_.end());
  }
  ~Input() { leaveMacrosDownTo(0); }

  bool empty() const { return stack_.empty(); }
  bool nextIs(const char* text) const { return !empty() && stack_.back().text == text; }

  // Whether the tokens end before it can be told what a call's arguments are.
  bool endsInsideCall() const {
    int open = 0;
    for (std::size_t i = stack_.size(); i-- > 0;) {
      open += stack_[i].text == "(" ? 1 : stack_[i].text == ")" ? -1 : 0;
      if (open <= 0) return false;
    }
    return true;
  }

  Token next() {
    leaveMacrosDownTo(stack_.size());
    if (empty()) return {};
    Token token = std::move(stack_.back());
    stack_.pop_back();
    return token;
  }

  void push(Macro& macro, Tokens expansion) {
    macro.beingExpanded = true;
    open_.push_back({&macro, stack_.size()});
    for (std::size_t i = expansion.size(); i-- > 0;) stack_.push_back(std::move(expansion[i]));
  }

 private:
  struct Open {
    Macro* macro;
    std::size_t tokensAfter;
  };

  void leaveMacrosDownTo(std::size_t tokensLeft) {
    for (; !open_.empty() && open_.back().tokensAfter >= tokensLeft; open_.pop_back())
      open_.back().macro->beingExpanded = false;
  }

  Tokens stack_;
  std::vector<Open> open_;
};

void Macros::fail(const Token& at, std::initializer_list<std::string_view> message) {
  if (!fault_) fault_ = {at.span.begin, concatenated(message)};
}

void Macros::renumber(int line, int number, std::optional<int> file) {
  numberings_.push_back(
      {line, std::int64_t{number} - line - 1, file.value_or(numberings_.back().file)});
}

Token Macros::lineOrFile(const Token& name) const {
  const int line = name.span.end.line;
  const Numbering& inForce =
      *(std::partition_point(numberings_.begin() + 1, numberings_.end(),
                             [line](const Numbering& each) { return each.line < line; }) -
        1);
  return numberAt(name.span,
                  name.text == "__FILE__" ? inForce.file : static_cast<int>(line + inForce.offset));
}

void Macros::predefine(std::string_view name, std::optional<int> value) {
  if (value) macros_.emplace_back().body.push_back(numberAt({}, *value));
  names_[std::string(name)] = value ? static_cast<int>(macros_.size()) : 0;
}

bool Macros::mayChange(const Token& name) {
  if (!name.text.starts_with("GL_") && !name.is("defined __LINE__ __FILE__ __VERSION__"))
    return true;
  fail(name, {"The name ", name.text, " belongs to GLSL, and a shader cannot change it."});
  return false;
}

void Macros::define(std::span<const Token> tokens) {
  const Token& name = tokens[0];
  if (!mayChange(name)) return;
  Macro macro;
  macro.span = name.span;
  std::size_t at = 1;
  const auto isAt = [&](std::string_view text) {
    return at < tokens.size() && tokens[at].text == text;
  };
  // With a space before it, a bracket is part of the body.
  macro.takesArguments = isAt("(") && !tokens[at].afterSpace;
  if (macro.takesArguments) {
    bool wellFormed = true;
    for (int count = 1; wellFormed && isAt(count == 1 ? "(" : ","); ++count) {
      ++at;
      // Browsers allow a comma after the last.
      if (isAt(")")) break;
      wellFormed = at < tokens.size() && tokens[at].isWord() &&
                   lookUp(macro.parameters, tokens[at].text) == 0;
      if (wellFormed) macro.parameters[tokens[at++].text] = count;
    }
    if (!wellFormed || !isAt(")"))
      return fail(name, {"A macro's parameters are different names, with commas between them."});
    ++at;
  }
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (i == at || (i > at && tokens[i].afterSpace)) macro.spelling += ' ';
    macro.spelling += tokens[i].text;
    if (i >= at) macro.body.push_back(tokens[i]);
  }

  int& entry = names_[name.text];
  const bool wasWritten = entry != 0 && macros_[entry - 1].span.begin.line > 0;
  if (wasWritten && macros_[entry - 1].spelling != macro.spelling)
    fail(name, {"The macro ", name.text, " is already defined as something else."});
  macros_.push_back(std::move(macro));
  entry = static_cast<int>(macros_.size());
}

void Macros::undefine(const Token& name) {
  if (isDefined(name.text) && mayChange(name)) names_[name.text] = 0;
}

Tokens Macros::expand(Tokens tokens, bool inCondition, int depth, Tokens* unfinished) {
  Input input(std::move(tokens));
  Tokens output;
  while (!input.empty() && bytesSpent_ <= mostMacroBytes) {
    Token token = input.next();
    const int entry = token.isWord() ? lookUp(names_, token.text) : 0;
    Macro* macro = entry == 0 ? nullptr : &macros_[entry - 1];
    if (macro != nullptr && macro->beingExpanded) token.painted = true;

    if (inCondition && token.text == "defined") {
      output.push_back(readDefined(input, token));
    } else if (token.text == "__LINE__" || token.text == "__FILE__") {
      output.push_back(lineOrFile(token));
    } else if (unfinished != nullptr && macro != nullptr && macro->takesArguments &&
               !token.painted && input.endsInsideCall()) {
      unfinished->push_back(token);
      while (!input.empty() && afford(unfinished->back(), token))
        unfinished->push_back(input.next());
    } else if (macro == nullptr || token.painted || (macro->takesArguments && !input.nextIs("("))) {
      output.push_back(std::move(token));
    } else if (!macro->takesArguments) {
      input.push(*macro, substitute(*macro, {}, token));
    } else if (depth == deepestShaderNesting) {
      fail(token, {"Macros are nested over 500 deep here, which is the limit."});
    } else if (std::optional<std::vector<Tokens>> arguments = readArguments(input, token)) {
      if (macro->parameters.empty() && arguments->size() == 1 && arguments->front().empty())
        arguments->clear();
      if (arguments->size() != macro->parameters.size()) {
        fail(token, {"The macro ", token.text, " is given the wrong number of arguments."});
        continue;
      }
      for (Tokens& each : *arguments) each = expand(std::move(each), inCondition, depth + 1);
      input.push(*macro, substitute(*macro, *arguments, token));
    }
  }
  return output;
}

Token Macros::readDefined(Input& input, const Token& word) {
  if (word.fromMacro) fail(word, {"WebGL does not allow defined to come out of a macro."});
  const bool bracketed = input.nextIs("(");
  if (bracketed) input.next();
  const Token name = input.next();
  if (!name.isWord() || (bracketed && input.next().text != ")"))
    fail(word, {"Write defined(NAME), with one name."});
  return numberAt(word.span, isDefined(name.text) ? 1 : 0);
}

// Also stretches the span of `call` to its closing bracket.
std::optional<std::vector<Tokens>> Macros::readArguments(Input& input, Token& call) {
  input.next();
  std::vector<Tokens> arguments(1);
  for (int open = 1; !input.empty();) {
    Token token = input.next();
    if (!afford(token, call)) break;
    if (token.text == "(") ++open;
    if (token.text == ")" && --open == 0) {
      call.span.end = token.span.end;
      return arguments;
    }
    if (token.text == "," && open == 1) {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(std::move(token));
    }
  }
  fail(call, {"The ( after ", call.text, " is never closed."});
  return std::nullopt;
}

Tokens Macros::substitute(const Macro& macro, const std::vector<Tokens>& arguments,
                          const Token& call) {
  Tokens result;
  for (const Token& token : macro.body) {
    if (!afford(token, call)) break;
    if (const int position = lookUp(macro.parameters, token.text)) {
      for (const Token& given : arguments[position - 1]) {
        if (afford(given, call)) result.push_back(given);
      }
    } else {
      result.push_back(token);
      result.back().span = call.span;
    }
  }
  for (Token& token : result) token.fromMacro = true;
  return result;
}

// Thirty macros that each use the one before twice would otherwise make a billion tokens.
bool Macros::afford(const Token& token, const Token& call) {
  if (bytesSpent_ <= mostMacroBytes) bytesSpent_ += token.text.size() + 1;
  if (bytesSpent_ <= mostMacroBytes) return true;
  fail(call, {"The macros expand to over 2 MB, which is the limit."});
  return false;
}

}  // namespace glassbox::glsl
