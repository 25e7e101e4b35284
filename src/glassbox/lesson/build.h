#pragma once

#include "glassbox/lesson/layered_step.h"

// What a view shows, as a function of its scene file, its step, its layers and its files. Nothing
// here changes a view, so a result can be looked at and thrown away.
namespace glassbox {

struct Built : LayeredStep {
  // These two are complete only if `readable`.
  Scene scene;
  Page page;
  // All that is wrong, `sceneTextErrors` included.
  Diagnostics diagnostics;
  // The document has no errors.
  bool readable = false;
  // Its shaders compile, too.
  bool drawable = false;

  const LayeredStep& step() const { return *this; }
};

// Reads the document, and compiles its shaders. `earlier` only saves work, and must have no faults.
Built build(LayeredStep step, const BuildFiles& files, Scene earlier = {});

// What GL says of an object's shaders; null while there is no context.
const ProgramInterface* programOf(const Object& object, const SharedResources& shared);

}  // namespace glassbox
