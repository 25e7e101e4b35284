#include "glassbox/import/obj_parser.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "glassbox/base/wording.h"
#include "glassbox/import/obj_vertices.h"
#include "glassbox/import/obj_words.h"

namespace glassbox::obj {
namespace {

// A few bytes of text can make a corner, so the file's size alone does not bound the memory.
constexpr std::size_t mostCorners = 30'000'000;

// Checks the indices into one of the file's lists.
struct IndexedList {
  const char* noun;
  std::int64_t size = 0;
  // An index may point further down the file, so the highest is judged at the end.
  std::int64_t highest = 0;
  int lineOfHighest = 0;

  Failure outOfRange(int line, std::int64_t index, const std::string& why) const {
    return failureAt(line,
                     std::string("uses ") + noun + " " + std::to_string(index) + ", but " + why);
  }

  Failure refusal(std::int64_t index, int line) const {
    if (index == 0) return outOfRange(line, index, "OBJ counts from 1.");
    return outOfRange(line, index, "the lines above it have " + std::to_string(size) + ".");
  }

  // OBJ counts from 1, or with negative numbers back from the latest entry.
  std::uint32_t resolve(std::int64_t index, int line) {
    if (index > highest) {
      highest = index;
      lineOfHighest = line;
    }
    return static_cast<std::uint32_t>(index < 0 ? size + index : index - 1);
  }
};

// Nearly all of a model's bytes are in its indices, and std::from_chars takes several times as
// long.
bool takeIndex(std::string_view& rest, std::int64_t& index) {
  constexpr std::size_t mostDigits = 18;
  if (rest.starts_with('+')) rest.remove_prefix(1);
  const std::size_t first = rest.starts_with('-') ? 1 : 0;
  std::size_t end = first;
  for (; end < rest.size() && end < mostDigits && isDigit(rest[end]); ++end)
    index = 10 * index + (rest[end] - '0');
  if (end == first) return false;
  if (first == 1) index = -index;
  rest.remove_prefix(end);
  return true;
}

// What a file that starts with this word is, if it is a kind that gets mistaken for an OBJ model.
const char* otherFormat(std::string_view word) {
  if (word.starts_with('<')) return "an HTML or XML page";
  if (word.starts_with('{')) return "a JSON or glTF file";
  if (word == "solid") return "an STL model";
  if (word == "ply") return "a PLY model";
  return nullptr;
}

// Programs add statements of their own, and those can be skipped. But "V" or "v1.0" is a damaged
// vertex, and to skip it would shift every later index.
bool canBeSkipped(std::string_view keyword) {
  std::string letters(keyword.begin(), std::find_if_not(keyword.begin(), keyword.end(), isLetter));
  for (char& letter : letters) letter |= 'a' - 'A';
  for (const std::string_view needed : {"", "v", "vt", "vn", "f", "l", "p"}) {
    if (letters == needed) return false;
  }
  return true;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), words_(text) {
    // About as many as such a text has at most. Memory costs no time until it is written to, but a
    // list that grows is written again and again.
    model_.corners.reserve(std::min(text.size() / 10, mostCorners));
    model_.faces.reserve(text.size() / 40);
  }

  std::optional<Result<Model>> advance(double& shareDone) {
    constexpr int statementsAtATime = 20'000;
    for (int count = 0; count < statementsAtATime; ++count) {
      const std::string_view keyword = words_.nextKeyword();
      if (keyword.empty()) return finish();
      if (const char* format = std::exchange(isAtStart_, false) ? otherFormat(keyword) : nullptr)
        return fail("starts " + std::string(format) + ", not an OBJ model.");
      if (std::optional<Failure> failure = readStatement(keyword)) return *failure;
      shareDone =
          static_cast<double>(keyword.data() - text_.data()) / static_cast<double>(text_.size());
    }
    return std::nullopt;
  }

 private:
  Result<Model> finish() {
    forgetIfEmpty(uvs_, &Corner::uv);
    forgetIfEmpty(normals_, &Corner::normal);
    for (const IndexedList& list : {positions_, uvs_, normals_}) {
      if (list.highest <= list.size) continue;
      return list.outOfRange(list.lineOfHighest, list.highest,
                             "the file has " + std::to_string(list.size) + ".");
    }
    if (positions_.size == 0) return Failure{"it has no geometry: no line starts with \"v\"."};
    if (lineOfCurve_ > 0) {
      // With no faces, a curve's control points would show as stray points.
      const Failure curve = freeForm(lineOfCurve_, "curve");
      if (model_.faces.empty()) return curve;
      model_.warnings.push_back(curve.reason);
    }
    if (model_.corners.empty()) addEveryVertex();
    vertices_.finish(model_);
    return std::move(model_);
  }

  Failure fail(const std::string& fault) const { return failureAt(words_.line(), fault); }

  static Failure freeForm(int line, const std::string& shape) {
    return failureAt(line, "has a free-form " + shape + ". Export the model as polygons.");
  }

  // Some programs write indices for UVs or normals that they then leave out altogether.
  void forgetIfEmpty(IndexedList& list, std::uint32_t Corner::*place) {
    if (list.size > 0) return;
    list.highest = 0;
    for (Corner& corner : model_.corners) corner.*place = missing;
  }

  // A scanner's point cloud is a bare list of vertices, perhaps with a normal for each.
  void addEveryVertex() {
    const auto count = static_cast<std::uint32_t>(positions_.size);
    const bool paired = normals_.size == positions_.size;
    for (std::uint32_t i = 0; i < count; ++i) {
      model_.corners.push_back({.position = i, .normal = paired ? i : missing});
    }
    model_.points.push_back({0, count, material_});
  }

  std::optional<Failure> readStatement(std::string_view keyword) {
    if (keyword == "v" || keyword == "vt" || keyword == "vn") {
      ++(keyword == "v" ? positions_ : keyword == "vt" ? uvs_ : normals_).size;
      return vertices_.add(keyword, words_);
    }
    // "fo" is the older spelling.
    if (keyword == "f" || keyword == "fo") {
      return readElement(model_.faces, 3, "has a face with fewer than 3 corners.");
    }
    if (keyword == "l") {
      return readElement(model_.polylines, 2, "has a line with fewer than 2 points.");
    }
    if (keyword == "p") return readElement(model_.points, 0, "");
    if (keyword == "s") readSmoothingGroup();
    if (keyword == "usemtl") useMaterial(std::string(words_.restOfLine()));
    if (keyword == "mtllib") addLibraries(words_.restOfLine());
    if (keyword == "surf") return freeForm(words_.line(), "surface");
    if (keyword == "curv") lineOfCurve_ = words_.line();
    if (canBeSkipped(keyword)) return std::nullopt;
    return fail("starts with " + quotedWord(keyword) + ", which is not an OBJ statement.");
  }

  void readSmoothingGroup() {
    const std::string word = lowerCase(words_.next());
    smoothingGroup_ = word == "on" ? 1 : smoothingOff;
    std::from_chars(word.data(), word.data() + word.size(), smoothingGroup_);
  }

  void useMaterial(const std::string& name) {
    const auto [entry, isNew] = materialNumbers_.try_emplace(name, model_.materials.size());
    if (isNew) model_.materials.push_back(name);
    material_ = entry->second;
  }

  // Spaces part one name from the next, but many programs also leave them in a name. So a name is
  // taken to run as far as ".mtl".
  void addLibraries(std::string_view names) {
    const std::string lower = lowerCase(names);
    for (std::size_t start = 0, end = 0; start < names.size(); start = end + 1) {
      end = start;
      do {
        end = std::min(lower.find_first_of(" \t", end + 1), names.size());
      } while (end < names.size() && !std::string_view(lower.data(), end).ends_with(".mtl") &&
               !std::string_view(lower.data(), end).ends_with(".mtl\""));
      const std::string name(names.substr(start, end - start));
      if (libraryNames_.insert(name).second) model_.libraries.push_back(name);
    }
  }

  std::optional<Failure> readElement(std::vector<Element>& elements, std::uint32_t fewestCorners,
                                     const char* tooFew) {
    std::vector<Corner>& corners = model_.corners;
    Element element{static_cast<std::uint32_t>(corners.size()), 0, material_, smoothingGroup_,
                    words_.line()};
    for (std::string_view word = words_.next(); !word.empty(); word = words_.next()) {
      if (corners.size() == mostCorners) {
        return fail("goes past the limit of 30 million corners, or 10 million triangles.");
      }
      if (std::optional<Failure> failure = readCorner(word, corners.emplace_back())) return failure;
      ++element.count;
    }
    if (element.count < fewestCorners) return fail(tooFew);
    if (element.count > 0) elements.push_back(element);
    return std::nullopt;
  }

  // "position", "position/uv", "position//normal" or "position/uv/normal".
  std::optional<Failure> readCorner(std::string_view word, Corner& corner) {
    std::string_view rest = word;
    std::optional<Failure> failure;
    // True if another index may follow.
    const auto read = [&](IndexedList& list, std::uint32_t& place) {
      if (std::int64_t index = 0; takeIndex(rest, index)) {
        if (index == 0 || index < -list.size) {
          failure = list.refusal(index, words_.line());
          return false;
        }
        place = list.resolve(index, words_.line());
      }
      const bool goesOn = rest.starts_with('/');
      rest.remove_prefix(goesOn ? 1 : 0);
      return goesOn;
    };
    if (read(positions_, corner.position) && read(uvs_, corner.uv)) read(normals_, corner.normal);
    if (failure) return failure;
    if (rest.empty() && corner.position != missing) return std::nullopt;
    return fail("has " + quotedWord(word) + " where an index such as 7 or 7/2/5 belongs.");
  }

  std::string_view text_;
  Words words_;
  bool isAtStart_ = true;
  VertexReader vertices_;
  IndexedList positions_{"vertex"};
  IndexedList uvs_{"UV"};
  IndexedList normals_{"normal"};
  std::map<std::string, std::uint32_t> materialNumbers_{{"", 0}};
  std::set<std::string> libraryNames_;
  std::uint32_t material_ = 0;
  std::uint32_t smoothingGroup_ = smoothingUnstated;
  int lineOfCurve_ = 0;
  Model model_;
};

}  // namespace

Parsing beginParsing(std::string_view text) {
  // Some programs pad the end of a file with zero bytes.
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  if (text.find('\0') != std::string_view::npos) {
    return [](double& /*shareDone*/) {
      return Failure{"it is a binary file, perhaps STL, FBX or GLB, and an OBJ model is text."};
    };
  }
  return [parser = std::make_shared<Parser>(text)](double& shareDone) {
    return parser->advance(shareDone);
  };
}

}  // namespace glassbox::obj
