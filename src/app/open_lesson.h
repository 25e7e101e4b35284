#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "glassbox/app/commons.h"
#include "glassbox/app/supplied_files.h"
#include "glassbox/format/lesson.h"
#include "glassbox/scene/live_mobile.h"

namespace glassbox {

// A scene file, the step that it is open at, and the last good scene built from that step.
//
// A change that goes wrong is kept in `document()`, so that controls and listings show it, and is
// explained in `diagnostics()`, but `scene()` stays as it was.
class OpenLesson {
 public:
  struct Source {
    std::string file;
    std::string text;
    // Names its files among the engine's own, and is checked by the tests, not at each load.
    bool builtin = false;
  };

  OpenLesson(Commons& commons, Source source, std::uint64_t seed);

  // Reads the whole file. It has to be called again if it leaves files wanted.
  bool check();
  SuppliedFiles& suppliedFiles() { return supplied_; }

  // An empty id means the last step, which is the finished scene. An unknown id changes nothing.
  bool showStep(std::string_view id);
  bool edit(Json document);
  // Lays the layers of edits.h over the step, in place of any before them. Controls stay as they
  // are set. It has to be called again if it leaves files wanted.
  bool revise(const Json& layers);
  // Puts every control, vertex and shuffle back as the step has it.
  void resetControls();
  // Picks everything random afresh. With a fixed seed, the same series comes each time.
  void shuffle(int times = 1);
  int shuffles() const { return shuffles_; }
  // How many times the scene has been changed since its step began.
  int edits() const { return edits_; }

  const Lesson& lesson() const { return lesson_; }
  std::size_t stepIndex() const { return stepIndex_; }
  const Step& step() const { return lesson_.steps[stepIndex_]; }
  const std::string& file() const { return source_.file; }
  // What the editor shows: the user's own text where the step is the whole file.
  std::string sceneText() const;
  // The step with its edits, and the same as its controls have changed it.
  const Json& revised() const { return revised_; }
  const Json& document() const { return document_; }
  // Those of `document()`, even if they could not be shown.
  const std::vector<Object>& writtenObjects() const {
    return refused_ ? *refused_ : scene_.objects;
  }
  const Page& page() const { return page_; }
  const Scene& scene() const { return scene_; }
  LiveMobile& mobile() { return mobile_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }
  FileSource& files() { return supplied_; }

  // What GL says of an object's shaders; null while there is no context.
  const ProgramInterface* programOf(const Object& object) const;

 private:
  Resources resources();
  void readEditedText();
  void checkShaders(const std::vector<Object>& objects);

  Commons& commons_;
  Source source_;
  SuppliedFiles supplied_;
  WeakCache<Mesh> meshes_;
  std::uint64_t seed_;
  int shuffles_ = 0;
  int edits_ = 0;

  Lesson lesson_;
  // What was wrong before any step was read.
  Report textReport_;
  std::size_t stepIndex_ = 0;
  // Null unless a layer replaces the step's scene.
  Json editedText_;
  Diagnostics editedTextFaults_;
  // The step, or the last edited text that was sound.
  Json written_;
  Json revised_;
  Json document_;
  std::optional<std::vector<Object>> refused_;
  Page page_;
  Scene scene_;
  LiveMobile mobile_{scene_, 0};
  Diagnostics diagnostics_;
};

}  // namespace glassbox
