#include "glassbox/import/mtl.h"

#include <algorithm>
#include <optional>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/import/obj_model.h"
#include "glassbox/import/obj_numbers.h"
#include "glassbox/import/obj_words.h"

namespace glassbox {
namespace {

// The options of a texture statement that are followed by one word, and by one to three numbers.
constexpr std::string_view wordOptions =
    "-blendu -blendv -cc -clamp -colorspace -imfchan -texres -type";
constexpr std::string_view numberOptions = "-bm -boost -mm -o -s -t";

class MtlParser {
 public:
  explicit MtlParser(std::string_view text) : words_(text) {}

  MtlFile run() {
    for (std::string_view keyword; !(keyword = words_.nextKeyword()).empty();) {
      const std::string statement = lowerCase(keyword);
      if (statement == "newmtl") {
        file_.materials.push_back({std::string(words_.restOfLine())});
        hasOpacity_ = false;
      } else if (!file_.materials.empty()) {
        readProperty(statement, file_.materials.back());
      }
    }
    for (MtlMaterial& material : file_.materials) {
      // The colour multiplies the picture, but Maya writes black where a picture takes its place.
      if (!material.picture.empty() && glm::vec3(material.color) == glm::vec3(0)) {
        material.color = {1, 1, 1, material.color.a};
      }
    }
    if (file_.materials.empty()) file_.warning = "no line starts with \"newmtl\".";
    return std::move(file_);
  }

 private:
  void readProperty(std::string_view statement, MtlMaterial& material) {
    if (statement == "map_kd") {
      readPicture(material);
    } else if (statement == "kd") {
      if (const auto color = readNumbers()) {
        const float full = obj::fullScale(std::max({color->r, color->g, color->b}));
        material.color = {glm::clamp(*color / full, 0.0F, 1.0F), material.color.a};
      }
    } else if (statement == "d") {
      if (words_.peek() == "-halo") words_.next();
      if (const auto opacity = readNumbers()) {
        material.color.a = std::clamp(opacity->x, 0.0F, 1.0F);
        hasOpacity_ = true;
      }
    } else if (statement == "tr" && !hasOpacity_) {
      // Programs disagree on which way "Tr" runs. Those that write 1 mean opaque, not invisible.
      const auto clearness = readNumbers();
      if (clearness && clearness->x < 1) material.color.a = 1 - std::max(clearness->x, 0.0F);
    }
  }

  // Up to three, of which the first stands for any that are left out. Empty after a warning.
  std::optional<glm::vec3> readNumbers() {
    glm::vec3 numbers(0);
    for (int i = 0; i < 3; ++i) {
      const std::string_view word = words_.next();
      if (word.empty() && i > 0) break;
      const obj::Number number = obj::readNumber(word);
      if (number.fault != nullptr) {
        const std::string fault = "has " + obj::quotedWord(word) + number.fault;
        if (file_.warning.empty()) file_.warning = obj::failureAt(words_.line(), fault).reason;
        return std::nullopt;
      }
      if (i == 0) numbers = glm::vec3(static_cast<float>(number.value));
      numbers[i] = static_cast<float>(number.value);
    }
    return numbers;
  }

  // Options, and then a file name that may have spaces in it.
  void readPicture(MtlMaterial& material) {
    while (true) {
      const std::string option = lowerCase(words_.peek());
      if (!isAmong(option, wordOptions) && !isAmong(option, numberOptions)) break;
      words_.next();
      if (isAmong(option, wordOptions)) {
        words_.next();
        continue;
      }
      for (int i = 0; i < 3 && obj::readNumber(words_.peek()).fault == nullptr; ++i) {
        const auto number = static_cast<float>(obj::readNumber(words_.next()).value);
        if (option == "-s" && i < 2) material.uvScale[i] = number;
        if (option == "-o" && i < 2) material.uvOffset[i] = number;
      }
    }
    material.picture = words_.restOfLine();
  }

  obj::Words words_;
  MtlFile file_;
  bool hasOpacity_ = false;
};

}  // namespace

MtlFile readMtl(std::string_view text) { return MtlParser(text).run(); }

}  // namespace glassbox
