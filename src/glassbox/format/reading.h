#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "glassbox/base/page_memory.h"
#include "glassbox/base/weak_cache.h"
#include "glassbox/format/fields.h"
#include "glassbox/format/files.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// What reading a scene needs from outside it.
struct Resources {
  FileSource& files;
  // The engine's own files, by their paths from the top of the project.
  FileSource& builtins;
  WeakCache<Mesh>& meshes;
  WeakCache<ShaderPair>& shaders;
  WeakCache<Pictures>& samplers;
  std::uint64_t seed = 0;
  PageMemory memory{};
};

// Keeps the names in one scene unique, since picks, steps and controls all go by name.
class Names {
 public:
  // Those of `earlier` are taken already.
  explicit Names(std::shared_ptr<const Names> earlier = nullptr);
  // For other `Names` to carry on from.
  std::shared_ptr<const Names> finished() &&;

  // Whether it is sure to be no other thing's.
  bool isFree(const std::string& name) const;
  // One that is taken, and that this may be a misspelling of; or "".
  std::string closestTo(std::string_view name) const;
  // A missing name becomes `kind` and a number: "Body 3".
  std::string claim(const Field& name, std::string_view kind);
  // Claims "Asteroid 1" to "Asteroid 2000" without making each of them.
  std::string claimSeries(const Field& name, int count, const Field& belt);
  // Call it last. It reports a name such as "Asteroid 7" that a member of a belt also has.
  void checkSeries(Report& report) const;

 private:
  bool has(const std::string& name) const;

  std::shared_ptr<const Names> earlier_;
  std::unordered_map<std::string, int> offsets_;
  std::unordered_map<std::string, int> seriesCounts_;
  int unnamed_ = 0;
};

// `No object is named "Cub". Did you mean "Cube"?`
void failUnknown(const Field& name, std::string_view nothing, Words known);

// The file's contents, or null once the failure has been reported at `name`.
template <typename Contents>
Contents loadedOrReported(const Field& name, Result<Contents> result) {
  name.report().noteFileName(name.json().offset,
                             {name.json().text(), std::is_same_v<Contents, std::string>});
  if (result) return std::move(*result);
  name.fail("Cannot load " + quoted(name.json().text()) + ": " + result.reason());
  return {};
}

}  // namespace glassbox
