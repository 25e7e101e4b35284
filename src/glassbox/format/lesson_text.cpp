#include "glassbox/format/lesson_text.h"

#include <algorithm>

#include <array>
#include <utility>
#include "glassbox/format/limits.h"
#include "glassbox/format/reading.h"

namespace glassbox {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isMarkdownFile(std::string_view text) {
  return lowerCase(text).ends_with(".md") && text.find('\n') == nowhere;
}

// A run of backticks opens code, which the next run of the same length closes.
std::string withoutCode(std::string_view text) {
  std::vector<std::string_view> runs;
  for (std::size_t at = 0; (at = text.find('`', at)) != nowhere; at += runs.back().size())
    runs.push_back(text.substr(at, text.find_first_not_of('`', at) - at));
  std::map<std::size_t, int> toCome;
  for (const std::string_view run : runs) ++toCome[run.size()];
  std::string prose;
  const char* from = text.data();
  std::size_t open = 0;
  for (const std::string_view run : runs) {
    if (--toCome[run.size()] > 0 && open == 0) {
      prose.append(from, run.data());
      open = run.size();
    } else if (run.size() == open) {
      from = run.data() + run.size();
      open = 0;
    }
  }
  return prose.append(from, text.data() + text.size());
}

// `rest` follows the "](" of a link or a picture.
std::string_view destinationIn(std::string_view rest) {
  const bool isBracketed = rest.starts_with('<');
  rest.remove_prefix(isBracketed ? 1 : 0);
  return rest.substr(0, rest.find_first_of(isBracketed ? "<>\n" : " ()\n"));
}

// A browser takes a backslash for a slash and skips blanks, so those could hide a host.
bool isOwnFile(std::string_view name) {
  const bool isPlain = std::none_of(name.begin(), name.end(),
                                    [](unsigned char each) { return each < ' ' || each == '\\'; });
  return name.starts_with("data:image/") || (isPlain && !name.empty() && name[0] != ' ' &&
                                             !name.starts_with("//") && name.find(':') == nowhere);
}

// A warning points at the scene file, so it says which other file is meant.
void warnOfText(const Field& field, const std::string& message) {
  const std::string& name = field.json().text();
  field.report().warn(field.json().offset,
                      (isMarkdownFile(name) ? "In " + quoted(name) + ": " : "") + message);
}

void readTextPicture(const std::string& name, const Field& field, FileSource& files, Page& page) {
  if (!isOwnFile(name) || page.pictures.contains(name)) return;
  if (std::ssize(page.pictures) == mostTextPictures)
    return field.fail("A step's text can show at most " + grouped(mostTextPictures) + " pictures.");
  const auto picture = files.picture(name);
  page.pictures[name] = bool(picture);
  if (picture) return;
  // The lesson is still worth showing without it.
  const std::string message = "Cannot load " + quoted(name) + ": " + picture.reason();
  if (files.mayYetHave(name)) field.fail(message);
  if (!files.mayYetHave(name)) warnOfText(field, message);
}

// False if the scene has nothing of that name.
bool shareColor(std::string_view name, const Scene& scene, Page& page) {
  constexpr std::size_t mostColors = 200;
  if (page.colors.contains(name) || page.colors.size() == mostColors) return true;
  const std::optional<Color> color = colorNamed(scene, name);
  if (color) page.colors.emplace(name, *color);
  return color.has_value();
}

// JSON reads the \t of an undoubled \theta as a tab, and so on.
std::string commandLostIn(std::string_view markdown) {
  constexpr std::array<std::string_view, 24> commands{
      "bar",   "begin", "beta",  "big",    "binom",  "bmod",  "boldsymbol", "frac",
      "nabla", "neq",   "notin", "rangle", "rfloor", "rho",   "right",      "rightarrow",
      "tan",   "tau",   "text",  "tfrac",  "theta",  "tilde", "times",      "top"};
  constexpr std::string_view controls = "\b\f\n\r\t";
  bool isInFormula = false;
  for (std::size_t at = 0; at < markdown.size(); ++at) {
    if (markdown[at] == '$' && (at == 0 || markdown[at - 1] != '$')) isInFormula = !isInFormula;
    const std::size_t control = controls.find(markdown[at]);
    if (!isInFormula || control == nowhere) continue;
    const std::string_view rest = markdown.substr(at + 1, 12);
    const std::string command =
        "bfnrt"[control] +
        std::string(rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz")));
    if (std::count(commands.begin(), commands.end(), command) > 0) return "\\" + command;
  }
  return "";
}

// Markdown takes these for escaped brackets.
bool hasLatexBrackets(std::string_view prose) {
  for (const auto& [opening, closing] : {std::pair("\\(", "\\)"), std::pair("\\[", "\\]")}) {
    const std::size_t start = prose.find(opening);
    const std::size_t end = prose.find(closing, start);
    // Brackets round plain words are just what they seem, so it looks for a power or a command.
    for (std::size_t at = start + 2; end != nowhere && at < end; ++at) {
      if (prose[at] == '^' || (prose[at] == '\\' && prose[at + 1] >= 'a' && prose[at + 1] <= 'z'))
        return true;
    }
  }
  return false;
}

}  // namespace

std::string readMarkdown(const Field& field, FileSource& files) {
  std::string text = field.lines();
  return isMarkdownFile(text) ? loadedOrReported(field, files.text(text)) : text;
}

void readReferences(std::string_view markdown, const Field& field, const Scene& scene,
                    FileSource& files, Page& page) {
  // TeX may be in a block marked "math", so this looks in code too.
  for (std::size_t at = 0; (at = markdown.find("color{", at)) != nowhere;) {
    const std::string_view rest = markdown.substr(at += 6, 100);
    shareColor(rest.substr(0, rest.find('}')), scene, page);
  }
  const std::string prose = withoutCode(markdown);
  if (const std::string lost = commandLostIn(prose);
      !lost.empty() && !isMarkdownFile(field.json().text()))
    warnOfText(field, "In JSON, a formula's backslashes are doubled. Write \\" + lost + " for " +
                          lost + ".");
  if (hasLatexBrackets(prose))
    warnOfText(
        field,
        R"text(A formula goes between $ and $, or $$ and $$, and not in \( \) or \[ \].)text");
  bool isPicture = false;
  for (std::size_t at = 0; (at = prose.find_first_of("[]", at)) != nowhere; ++at) {
    if (prose[at] == '[')
      isPicture = at > 0 && prose[at - 1] == '!' && (at < 2 || prose[at - 2] != '\\');
    if (prose.compare(at, 2, "](") != 0) continue;
    const std::string name(destinationIn(std::string_view(prose).substr(at + 2)));
    if (std::exchange(isPicture, false)) {
      readTextPicture(name, field, files, page);
    } else if (name.starts_with("color:") && !shareColor(name.substr(6), scene, page)) {
      warnOfText(field, "The text asks for the colour of " + quoted(name.substr(6)) +
                            ", but nothing in the scene has that name.");
    }
  }
}

}  // namespace glassbox
