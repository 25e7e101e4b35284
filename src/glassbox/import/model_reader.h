#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "glassbox/import/mtl.h"
#include "glassbox/import/obj.h"

namespace glassbox {

// Joins an OBJ file to its MTL files and their pictures. Only the page can fetch those, so it goes
// through two rounds: it asks which files are wanted, and answers for each of them, in order.
class ModelReader {
 public:
  // For each file, the paths at which to look for it.
  using Wanted = std::vector<std::vector<std::string>>;

  explicit ModelReader(ObjFile file) : file_(std::move(file)) {}

  Wanted wantedLibraries();
  void addLibrary(std::string_view path, std::string_view text);

  Wanted wantedPictures();
  // `name` is what the engine has been given the picture as.
  void addPicture(std::string name);

  // The answer for a file of either kind that could not be had.
  void skip(const std::string& reason);

  // The mesh, with a part for each material and with all the warnings.
  Mesh finish() &&;

 private:
  struct Definition {
    MtlMaterial material;
    std::string library;
    // Its picture's place among those that are wanted, or -1.
    int picture = -1;
  };

  Wanted startRound(Wanted wanted, const char* noun);
  Definition* definitionOf(const std::string& name);

  ObjFile file_;
  std::map<std::string, Definition> definitions_;
  // Their names, by a spelling with no capitals or spaces.
  std::map<std::string, std::string> spellings_;
  Wanted wanted_;
  // One for each file of this round that has been answered; empty for one that was skipped.
  std::vector<std::string> answers_;
};

}  // namespace glassbox
