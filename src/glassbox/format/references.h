#pragma once

#include <set>
#include "glassbox/format/fields.h"
#include "glassbox/format/patch.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// Reads the names by which marks, handles and read-outs refer to the rest of a scene.
class References {
 public:
  // `document` is what `scene` was read from. Marks may be added to the scene while this lasts.
  References(const Json& document, const Scene& scene) : document_(document), scene_(scene) {}

  // [x, y], [x, y, z], the path to such a list, or the name of something that has a place.
  Term term(const Field& field) const;
  // The same, but not a directional light, which is nowhere.
  Term place(const Field& field) const;
  // The same, but not a name.
  glm::vec3 numbers(const Field& field) const;
  // An object or a camera; or a camera followed by ".ndc".
  std::string frame(const Field& field) const;
  // Of a camera of the picture or, `orPass`, of a pass.
  std::string camera(const Field& field, bool orPass) const;
  std::vector<std::string> cameras(const Field& field) const;
  // A colour, or the name of something whose colour it is to share.
  Color color(const Field& field, Color fallback) const;
  // These are null once they have reported that there is none.
  const Object* object(const Field& field) const;
  const Mark* mark(const Field& field) const;

  const Json& document() const { return document_; }
  const Scene& scene() const { return scene_; }

 private:
  std::vector<std::string_view> cameraNames(bool withPasses) const;
  // All but the objects'.
  std::vector<std::string_view> otherPlaceNames() const;
  bool isObject(std::string_view name) const;
  // Null if there is none.
  const Json* valueOf(std::string_view dotted) const;

  const Json& document_;
  const Scene& scene_;
  // An index takes as long to make as many searches, and most scenes refer to only a few things.
  static constexpr int mostSearches = 32;
  mutable int searches_ = 0;
  mutable std::optional<PathIndex> paths_;
  mutable std::set<std::string_view> objects_;
};

// The names of the objects and of all their children, parents first.
void listObjectNames(const std::vector<Object>& objects, std::vector<std::string_view>& names);

}  // namespace glassbox
