#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "glassbox/import/obj_model.h"
#include "glassbox/import/obj_words.h"

namespace glassbox::obj {

// Reads "v", "vt" and "vn" statements.
class VertexReader {
 public:
  std::optional<Failure> add(std::string_view keyword, Words& words);

  // Moves the lists into a model whose corners are all in range.
  void finish(Model& model);

 private:
  // In double until the model is centred: a float is exact only to half a metre at a map
  // coordinate such as 5,412,346.
  std::vector<glm::dvec3> positions_;
  VertexLists lists_;
  // The first line of each kind that has a NaN or an infinity; or 0.
  int lineOfBadNormal_ = 0;
  int lineOfBadUv_ = 0;
};

}  // namespace glassbox::obj
