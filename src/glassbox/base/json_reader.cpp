#include "glassbox/base/json_reader.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"

namespace glassbox {
namespace {

// How many bytes of comment or pasted space `rest` begins with.
std::size_t ignorablePrefix(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
  if (rest.starts_with("/*")) {
    const std::size_t end = rest.find("*/", 2);
    return end == std::string_view::npos ? 0 : end + 2;
  }
  return pastedSpaceLength(rest);
}

// What a first, quick look at the text finds.
struct Survey {
  // The text with spaces in place of comments and pasted spaces, so that every offset stays the
  // same; or empty if it has none. RapidJSON can skip comments, but then could not say where the
  // value after one begins.
  std::string plain;
  // The most values that each list or object can have, in the order that they open. A long list
  // that grew by doubling would take three times its memory.
  std::vector<int> sizes;
};

Survey survey(std::string_view text) {
  Survey found;
  std::vector<std::size_t> open;
  int room = mostValues;
  bool inString = false;
  for (std::size_t at = 0; at < text.size() && open.size() <= deepestNesting; ++at) {
    const char letter = text[at];
    if (letter == '"') {
      inString = !inString;
    } else if (inString) {
      if (letter == '\\') ++at;
    } else if (letter == ',') {
      if (!open.empty() && room-- > 0) ++found.sizes[open.back()];
    } else if (letter == '[' || letter == '{') {
      if (found.sizes.size() > mostValues) break;
      open.push_back(found.sizes.size());
      found.sizes.push_back(1);
    } else if (letter == ']' || letter == '}') {
      if (!open.empty()) open.pop_back();
    } else if (letter == '/' || static_cast<unsigned char>(letter) >= 0x80U) {
      const std::size_t length = ignorablePrefix(text.substr(at));
      if (length == 0) break;
      if (found.plain.empty()) found.plain = text;
      found.plain.replace(at, length, length, ' ');
      at += length - 1;
    }
  }
  return found;
}

// RapidJSON calls this once for each token, and fixes the names of the methods.
// NOLINTBEGIN(readability-identifier-naming)
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(std::string_view text, std::span<const int> sizes,
              const rapidjson::MemoryStream& stream, Report& report)
      : text_(text), sizes_(sizes), stream_(stream), report_(report) {}

  Json root;
  int values = 0;

  bool Null() { return add(Json(), tokenStart()); }
  bool Bool(bool flag) { return add(flag, tokenStart()); }
  bool Int(int number) { return Double(number); }
  bool Uint(unsigned number) { return Double(number); }
  bool Int64(std::int64_t number) { return Double(static_cast<double>(number)); }
  bool Uint64(std::uint64_t number) { return Double(static_cast<double>(number)); }
  bool Double(double number) { return add(number, tokenStart()); }
  bool String(const char* text, unsigned length, bool /*copy*/) {
    return add(std::string(text, length), tokenStart());
  }
  bool Key(const char* text, unsigned length, bool /*copy*/) {
    open_.back().members.push_back({std::string(text, length), Json(), tokenStart()});
    return true;
  }
  bool StartObject() { return open(&Open::members); }
  bool StartArray() { return open(&Open::items); }
  bool EndObject(unsigned /*count*/) {
    reportRepeatedKeys(open_.back().members);
    return close(std::move(open_.back().members));
  }
  bool EndArray(unsigned /*count*/) { return close(std::move(open_.back().items)); }

 private:
  struct Open {
    int offset;
    Json::List items;
    Json::Members members;
  };

  // The stream stands at the end of a token, and only punctuation lies between two tokens.
  int tokenStart() {
    std::size_t start = tokenEnd_;
    while (text_[start] <= ' ' || text_[start] == ',' || text_[start] == ':') ++start;
    tokenEnd_ = stream_.Tell();
    return static_cast<int>(start);
  }

  template <typename Contents>
  bool open(Contents Open::*contents) {
    open_.push_back({tokenStart(), {}, {}});
    if (opened_ < sizes_.size()) (open_.back().*contents).reserve(sizes_[opened_++]);
    return open_.size() <= deepestNesting;
  }

  bool close(Json value) {
    tokenEnd_ = stream_.Tell();
    const int offset = open_.back().offset;
    open_.pop_back();
    return add(std::move(value), offset);
  }

  bool add(Json value, int offset) {
    value.offset = offset;
    if (open_.empty()) {
      root = std::move(value);
    } else if (open_.back().members.empty()) {
      open_.back().items.push_back(std::move(value));
    } else {
      open_.back().members.back().value = std::move(value);
    }
    return ++values <= mostValues;
  }

  void reportRepeatedKeys(const Json::Members& members) {
    // A few keys are compared in less time than a set takes to make.
    constexpr std::ptrdiff_t few = 16;
    std::set<std::string_view> keys;
    for (const Member& member : members) {
      const auto isRepeated = [&member](const Member& other) { return other.key == member.key; };
      if (std::ssize(members) <= few ? std::none_of(members.data(), &member, isRepeated)
                                     : keys.insert(member.key).second)
        continue;
      report_.error(member.keyOffset, quoted(member.key) + " is given twice. Remove one of them.");
    }
  }

  std::string_view text_;
  std::span<const int> sizes_;
  std::size_t opened_ = 0;
  const rapidjson::MemoryStream& stream_;
  Report& report_;
  std::vector<Open> open_;
  std::size_t tokenEnd_ = 0;
};
// NOLINTEND(readability-identifier-naming)

// `rest` is the text from the fault onwards, which often tells more than the code does.
std::string explain(rapidjson::ParseErrorCode code, std::string_view rest) {
  using namespace rapidjson;
  if (code == kParseErrorDocumentEmpty) return "The file is empty.";
  if (code == kParseErrorTermination) {
    return "Brackets are nested more than " + grouped(deepestNesting) +
           " deep, which is the limit.";
  }
  if (rest.empty()) return "The file ends too soon. A closing bracket or quote is missing.";
  if (rest.starts_with("\u201C") || rest.starts_with("\u201D") || rest.starts_with("\u2018")) {
    return "This is a curly quote. Use straight double quotes: \"like this\".";
  }
  if (rest.starts_with("\u2212") || rest.starts_with("\u2013")) {
    return "This is a typeset dash. Use the keyboard's minus sign: -.";
  }
  if (rest.starts_with("/*")) return "This comment is never closed with */.";
  if (rest[0] == '\'') return "Use double quotes, not single ones: \"like this\".";
  if (rest[0] == '<') return "This looks like a web page, not a scene file. Check the address.";
  switch (code) {
    case kParseErrorDocumentRootNotSingular:
      return "The scene has ended, but the file goes on. Look for a } too many before here.";
    case kParseErrorObjectMissName:
      return "A key in double quotes is expected here.";
    case kParseErrorObjectMissColon:
      return "A colon is missing after the key.";
    case kParseErrorObjectMissCommaOrCurlyBracket:
      return "A comma or a closing } is missing before this.";
    case kParseErrorArrayMissCommaOrSquareBracket:
      return "A comma or a closing ] is missing before this.";
    case kParseErrorNumberTooBig:
      return "This number is too big.";
    case kParseErrorNumberMissFraction:
    case kParseErrorNumberMissExponent:
      return "A digit is missing from this number. Write 1.0 or 1, not 1. alone.";
    case kParseErrorValueInvalid:
      if (rest[0] == '.') return "A number needs a digit before its point: 0.5, not .5.";
      return "A value is expected here: a number, \"text\", true, false, [ or {.";
    default:
      if (rest[0] == '\\') return "A backslash in text must be doubled. In file names, use /.";
      return "This text has no closing quote on its line, or holds a raw tab.";
  }
}

}  // namespace

std::optional<Json> readJson(std::string_view text, Report& report) {
  const Survey found = survey(text);
  const std::string_view plain = found.plain.empty() ? text : found.plain;
  rapidjson::MemoryStream stream(plain.data(), plain.size());
  TreeBuilder builder(plain, found.sizes, stream, report);
  const rapidjson::ParseResult result =
      rapidjson::Reader().Parse<rapidjson::kParseTrailingCommasFlag>(stream, builder);
  if (result) return std::move(builder.root);

  std::size_t offset = std::min(result.Offset(), plain.size());
  // The reader takes `teal` for a misspelt `true`, and stops part of the way through it.
  if (result.Code() == rapidjson::kParseErrorValueInvalid) {
    while (offset > 0 && plain[offset - 1] >= 'a' && plain[offset - 1] <= 'z') --offset;
  }
  report.error(static_cast<int>(offset), builder.values > mostValues
                                             ? "The file has more than " + grouped(mostValues) +
                                                   " values, which is the limit."
                                             : explain(result.Code(), plain.substr(offset)));
  return std::nullopt;
}

}  // namespace glassbox
