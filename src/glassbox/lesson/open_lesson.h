#pragma once

#include <cstdint>
#include <string>

#include "glassbox/lesson/last_good.h"
#include "glassbox/scene/live_mobile.h"

namespace glassbox {

// A scene file, the step that it is open at, and what was last built from them.
//
// A change that goes wrong is kept in `document()`, so that controls and listings show it, and is
// explained in `diagnostics()`, while `scene()` is the last one that worked.
class OpenLesson {
 public:
  OpenLesson(SharedResources& shared, std::shared_ptr<const SceneFile> source, std::uint64_t seed);

  // Starts a step afresh, with no layers. An unknown id changes nothing. Nor does a step whose
  // files have yet to be supplied, and those are put in `wanted`. `checked` is a scene of the same
  // file that was read without faults, which saves work.
  bool showStep(std::string_view id, FileList& wanted, Scene checked = {});
  // Lays these over the step, in place of any before them. Controls stay as they are set. If files
  // are missing it returns them, and changes nothing.
  FileList setLayers(const Json& layers);
  // What a step would be under other layers: `check` builds it, and `layOver` gives only its JSON.
  // Neither changes what is shown.
  const Built& check(std::string_view step, const Json& layers);
  LayeredStep layOver(std::string_view step, const Json& layers);

  // These three change the document, and build it again.
  void set(const Control& control, const Json& patch);
  void edit(Json document);
  // If the document is what makes the scene unreadable, it returns why, and changes nothing.
  Diagnostics editIfReadable(Json document);
  // Sets each slider, unless that would make the scene unreadable, as an eye at its target would.
  void setIfReadable(std::span<const Control> sliders, std::span<const double> values);
  // Makes `scene` what the scene would be with that slider set; false if it would be unreadable.
  // Give it an empty one at first, and then the same one again, which saves work.
  bool trySetting(const Control& slider, double value, Scene& scene);
  // Puts every control, vertex and shuffle back as the step has it, even where an edit has set it.
  void resetControls();
  // Picks everything random afresh. With a fixed seed, the same series comes each time.
  void shuffle(int times = 1);
  int shuffles() const { return shuffles_; }
  // How many times the scene has been changed since its step began.
  int edits() const { return edits_; }
  // It differs after any change, and from that of any other lesson.
  int version() const { return version_; }

  const SceneFile& source() const { return *source_; }
  const Lesson& lesson() const { return source_->lesson(); }
  std::size_t stepIndex() const { return stepIndex_; }
  const Step& step() const { return lesson().steps[stepIndex_]; }
  // What the editor shows: the user's own text where the step is the whole file.
  std::string sceneText() const;

  const Built& built() const { return built_; }
  // The step as it was before the last call of `setLayers`.
  const LayeredStep& beforeLastSetLayers() const { return beforeLastSetLayers_; }
  // See `LastGood`.
  const Json& workingPatches() const { return workingPatches_; }
  const Json& document() const { return built_.document; }
  // The document that controls and listings take their values from.
  const Json& controlled() const { return controlled_; }
  // The scene of `document()`, even if its shaders do not compile.
  const Scene& writtenScene() const { return built_.drawable ? scene_ : built_.scene; }
  // See `distinctShaded`.
  std::span<const Object* const> shaded() const { return shaded_; }
  const Page& page() const { return page_; }
  const Scene& scene() const { return scene_; }
  LiveMobile& mobile() { return mobile_; }
  const Diagnostics& diagnostics() const { return built_.diagnostics; }

  SuppliedFiles& files() { return supplied_; }
  BuildFiles buildFiles() { return {supplied_, meshes_, shared_, seed_ + shuffles_}; }
  const ProgramInterface* programOf(const Object& object) const {
    return glassbox::programOf(object, shared_);
  }

 private:
  Layers readLayers(const Json& layers);
  Layer readLayer(const Json& layer);
  Built buildWith(Json document);
  LastGood buildLastGood(const Layers& layers, const Built& failed);
  void show(Built built, LastGood lastGood);
  void takeScene(Built& built);
  // A copy of as much of the scene as the next build may take over.
  Scene reusable() const;

  SharedResources& shared_;
  std::shared_ptr<const SceneFile> source_;
  std::uint64_t seed_;
  SuppliedFiles supplied_;
  WeakCache<Mesh> meshes_;
  WeakCache<SceneFile> sceneTexts_;

  std::size_t stepIndex_ = 0;
  Layers layers_;
  int shuffles_ = 0;
  int edits_ = 0;
  int version_ = 0;

  Built built_;
  // Layers that pass a check are usually set next, and need not be built twice.
  Built checked_;
  LayeredStep beforeLastSetLayers_;
  Json workingPatches_;
  Json controlled_;
  Page page_;
  Scene scene_;
  std::vector<const Object*> shaded_;
  // What `scene_` was read from.
  Json drawnDocument_;
  LiveMobile mobile_{scene_, 0};
};

}  // namespace glassbox
