#pragma once

#include "glassbox/exercise/stage.h"
#include "glassbox/exercise/trials.h"

namespace glassbox::exercise {

// Tries a scene in a view of its own, just as a student would: by the clock, the camera and the
// controls.
class SceneStage final : public Stage {
 public:
  SceneStage(SharedResources& shared, const SuppliedFiles& files, const Submission& given,
             std::uint64_t seed);

  int trials() const override { return static_cast<int>(trials_.size()); }
  std::string circumstances(int trial) const override { return trials_[trial].words; }
  std::optional<Sample> sample(const Json& scene, int trial) override {
    return sampleIn(scene, trials_[trial]);
  }

  const Trial& trial(int number) const { return trials_[number]; }
  // A control that is part of the answer is left as the scene has it.
  Sample sampleIn(const Json& scene, const Trial& trial);

 private:
  void show(const Json& scene);

  View view_;
  std::vector<Trial> trials_;
  // Shaders are compiled again unless something holds on to them.
  std::set<std::shared_ptr<const ShaderPair>> shaders_;
};

}  // namespace glassbox::exercise
