#pragma once

#include <cstdint>

#include "glassbox/lesson/layers.h"
#include "glassbox/lesson/missing_files.h"
#include "glassbox/lesson/shared_resources.h"

// The first half of building a view: from a step and the edits over it, to one JSON document.
namespace glassbox {

// What a build reads. The caches only save work.
struct BuildFiles {
  SuppliedFiles& supplied;
  WeakCache<Mesh>& meshes;
  SharedResources& shared;
  std::uint64_t seed = 0;

  Resources resources(FileSource& files) const {
    return {files, shared.engineFiles, meshes, shared.shaders, shared.samplers,
            seed,  shared.memory};
  }
};

// A step's JSON, at each stage on its way to being read.
struct LayeredStep {
  // The step as its file has it. A layer may replace it with the text of a whole scene: then this
  // is the topmost such text that has no errors.
  Json written;
  std::shared_ptr<const SceneFile> file;
  // The errors of the topmost scene text, if it has any and so was not used.
  Diagnostics sceneTextErrors;
  // The same with the layers' patches applied, the values that they set, and the names of the
  // patches that found no object.
  Json layered;
  std::vector<PatchedValue> patched;
  std::vector<std::string> unplaced;
  // The same again with what controls and dragged vertices have changed. The scene is read from
  // this.
  Json document;
  // The files that it names and that have not been supplied yet.
  FileList missing;
};

// Applies the layers to one step of `source`. The controls stay as they are set in `earlier`,
// except where the layers have changed the same value since. With an empty `earlier`, they are as
// the step has them.
LayeredStep layOver(const std::shared_ptr<const SceneFile>& source, std::size_t step,
                    const Layers& layers, const LayeredStep& earlier, const BuildFiles& files);

}  // namespace glassbox
