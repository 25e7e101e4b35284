#pragma once

#include <cstdint>

#include "glassbox/lesson/layers.h"
#include "glassbox/lesson/missing_files.h"
#include "glassbox/lesson/shared_resources.h"

// What a view shows, as a function of its scene file, its step, its layers and its files. Nothing
// here changes a view, so a result can be looked at and thrown away.
namespace glassbox {

// What a build reads. The caches only save work.
struct BuildFiles {
  SuppliedFiles& supplied;
  WeakCache<Mesh>& meshes;
  SharedResources& shared;
  std::uint64_t seed = 0;

  Resources resources(FileSource& files) const {
    return {files, shared.engineFiles, meshes, shared.shaders, seed};
  }
};

// A step's JSON, at each stage on its way to being read.
struct LayeredStep {
  // The step, or the topmost sound scene text that stands in for it, and the file that has it.
  Json written;
  std::shared_ptr<const SceneFile> file;
  // Of the topmost scene text, if it was passed over.
  Diagnostics textFaults;
  // With the layers' patches.
  Json layered;
  std::vector<PatchedValue> patched;
  std::vector<std::string> unplaced;
  // With what controls and dragged vertices have changed.
  Json document;
  FileList missing;
};

struct Built : LayeredStep {
  // Fit to use only if `readable`.
  Scene scene;
  Page page;
  // All that is wrong, `textFaults` included.
  Diagnostics diagnostics;
  bool readable = false;
  // Its shaders compile, too.
  bool drawable = false;

  const LayeredStep& step() const { return *this; }
};

// The controls stay as they are set in `earlier`, except where the layers have changed the same
// value since. With an empty `earlier`, they are as the step has them.
LayeredStep layOver(const std::shared_ptr<const SceneFile>& source, std::size_t step,
                    const Layers& layers, const LayeredStep& earlier, const BuildFiles& files);

// Reads the document, and compiles its shaders.
Built build(LayeredStep step, const BuildFiles& files);

// What GL says of an object's shaders; null while there is no context.
const ProgramInterface* programOf(const Object& object, const SharedResources& shared);

}  // namespace glassbox
