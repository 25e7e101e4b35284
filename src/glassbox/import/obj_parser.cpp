#include "glassbox/import/obj_parser.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "glassbox/import/obj_vertices.h"
#include "glassbox/import/obj_words.h"

// Faces, lines and points are read here, not by tinyobjloader. It gives no line for a bad index,
// loses lines and points at each new group, and can miscount a face of over 255 corners.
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

  // OBJ counts from 1, or with negative numbers back from the latest entry.
  Result<std::uint32_t> resolve(std::int64_t index, int line) {
    if (index == 0) return outOfRange(line, index, "OBJ counts from 1.");
    if (index < -size) {
      return outOfRange(line, index, "the lines above it have " + std::to_string(size) + ".");
    }
    if (index > highest) {
      highest = index;
      lineOfHighest = line;
    }
    return static_cast<std::uint32_t>(index < 0 ? size + index : index - 1);
  }
};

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
  explicit Parser(std::string_view text) : words_(text) {}

  Result<Model> run() {
    std::string_view keyword = words_.nextKeyword();
    if (const char* format = otherFormat(keyword)) {
      return fail("starts " + std::string(format) + ", not an OBJ model.");
    }
    for (; !keyword.empty(); keyword = words_.nextKeyword()) {
      if (std::optional<Failure> failure = readStatement(keyword)) return *failure;
    }
    forgetIfEmpty(uvs_, &Corner::uv);
    forgetIfEmpty(normals_, &Corner::normal);
    for (const IndexedList& list : {positions_, uvs_, normals_}) {
      if (list.highest <= list.size) continue;
      return list.outOfRange(list.lineOfHighest, list.highest,
                             "the file has " + std::to_string(list.size) + ".");
    }
    if (positions_.size == 0) return Failure{"it has no geometry: no line starts with \"v\"."};
    // Curves beside faces are left out, as lines are. Alone, they would show as stray points.
    if (lineOfCurve_ > 0 && model_.faces.empty()) return freeForm(lineOfCurve_, "curve");
    model_.lists = vertices_.finish();
    return std::move(model_);
  }

 private:
  Failure fail(const std::string& fault) const { return failureAt(words_.line(), fault); }

  static Failure freeForm(int line, const std::string& shape) {
    return failureAt(line, "has a free-form " + shape + ". Export the model as polygons.");
  }

  // Some programs write indices for UVs or normals that they then leave out altogether.
  void forgetIfEmpty(IndexedList& list, std::uint32_t Corner::*place) {
    if (list.size > 0) return;
    list.highest = 0;
    for (std::vector<Corner>* corners : {&model_.faceCorners, &model_.lineEnds, &model_.points}) {
      for (Corner& corner : *corners) corner.*place = missing;
    }
  }

  std::optional<Failure> readStatement(std::string_view keyword) {
    if (keyword == "v" || keyword == "vt" || keyword == "vn") {
      ++(keyword == "v" ? positions_ : keyword == "vt" ? uvs_ : normals_).size;
      return vertices_.add(keyword, words_);
    }
    if (keyword == "f" || keyword == "fo") return readFace();  // "fo" is the older spelling.
    if (keyword == "l") return readLine();
    if (keyword == "p") return readCorners(model_.points);
    if (keyword == "surf") return freeForm(words_.line(), "surface");
    if (keyword == "curv") lineOfCurve_ = words_.line();
    if (canBeSkipped(keyword)) return std::nullopt;
    return fail("starts with " + quotedWord(keyword) + ", which is not an OBJ statement.");
  }

  std::optional<Failure> readFace() {
    Face face{static_cast<std::uint32_t>(model_.faceCorners.size()), 0, words_.line()};
    if (std::optional<Failure> failure = readCorners(model_.faceCorners)) return failure;
    face.count = static_cast<std::uint32_t>(model_.faceCorners.size()) - face.first;
    if (face.count < 3) return fail("has a face with fewer than 3 corners.");
    model_.faces.push_back(face);
    return std::nullopt;
  }

  std::optional<Failure> readLine() {
    std::vector<Corner> path;
    if (std::optional<Failure> failure = readCorners(path)) return failure;
    if (path.size() < 2) return fail("has a line with fewer than 2 points.");
    for (std::size_t i = 1; i < path.size(); ++i) {
      model_.lineEnds.insert(model_.lineEnds.end(), {path[i - 1], path[i]});
    }
    return std::nullopt;
  }

  std::optional<Failure> readCorners(std::vector<Corner>& corners) {
    for (std::string_view word = words_.next(); !word.empty(); word = words_.next()) {
      if (++cornerCount_ > mostCorners) {
        return fail("goes past the limit of 30 million corners, or 10 million triangles.");
      }
      const Result<Corner> corner = readCorner(word);
      if (!corner) return Failure{corner.reason()};
      corners.push_back(*corner);
    }
    return std::nullopt;
  }

  // "position", "position/uv", "position//normal" or "position/uv/normal".
  Result<Corner> readCorner(std::string_view word) {
    Corner corner;
    std::string_view rest = word;
    for (const auto& [list, place] : {std::pair{&positions_, &corner.position},
                                      {&uvs_, &corner.uv},
                                      {&normals_, &corner.normal}}) {
      if (rest.starts_with('+')) rest.remove_prefix(1);
      std::int64_t index = 0;
      const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), index);
      if (error == std::errc{}) {
        const Result<std::uint32_t> resolved = list->resolve(index, words_.line());
        if (!resolved) return Failure{resolved.reason()};
        *place = *resolved;
        rest.remove_prefix(end - rest.data());
      }
      if (!rest.starts_with('/')) break;
      rest.remove_prefix(1);
    }
    if (rest.empty() && corner.position != missing) return corner;
    return fail("has " + quotedWord(word) + " where an index such as 7 or 7/2/5 belongs.");
  }

  Words words_;
  VertexReader vertices_;
  IndexedList positions_{"vertex"};
  IndexedList uvs_{"UV"};
  IndexedList normals_{"normal"};
  std::size_t cornerCount_ = 0;
  int lineOfCurve_ = 0;
  Model model_;
};

}  // namespace

Result<Model> parse(std::string_view text) {
  // Some programs pad the end of a file with zero bytes.
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  if (text.find('\0') != std::string_view::npos) {
    return Failure{"it is a binary file, perhaps STL, FBX or GLB, and an OBJ model is text."};
  }
  return Parser(text).run();
}

}  // namespace glassbox::obj
