#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "glassbox/import/obj_model.h"
#include "glassbox/import/obj_words.h"

namespace glassbox::obj {

// Turns "v", "vt" and "vn" statements into numbers, with tinyobjloader. That library reads "1,5" as
// 1 and "NaN" as 0 without complaint, so it is given only statements that have been checked.
class VertexReader {
 public:
  std::optional<Failure> add(std::string_view keyword, Words& words);
  VertexLists finish();

 private:
  std::string checked_;
  bool colored_ = false;
};

}  // namespace glassbox::obj
