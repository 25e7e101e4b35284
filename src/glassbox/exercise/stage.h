#pragma once

#include <map>
#include <optional>

#include "glassbox/base/json.h"
#include "glassbox/draw/draw_list.h"

namespace glassbox::exercise {

// What one version of an exercise does in one trial.
struct Sample {
  DrawList list{};
  // By a draw's label. One that is not here is measured in its own coordinates.
  std::map<std::string, glm::mat4> worldFromModel{};
  // Why there is nothing to judge, as a sentence.
  std::string fault{};
  int faultLine = 0;

  // The rest are for a program. If the trial is a call, this has what it gave under "is", or
  // an exception under "threw".
  std::optional<Json> value{};
  // What the debugger finds wrong with its calls, and on which line.
  std::string diagnosis{};
  int diagnosisLine = 0;
  // The size of its own canvas, if `list` has been stretched to the solution's.
  std::optional<glm::ivec2> stretchedFrom{};
};

// Where the solution, the answer and every wrong answer are put through the same trials.
class Stage {
 public:
  virtual ~Stage() = default;

  virtual int trials() const = 0;
  // Such as "with the camera moved". Empty for the step as it opens.
  virtual std::string circumstances(int trial) const = 0;
  // Nothing while it waits for the page to run a program.
  virtual std::optional<Sample> sample(const Json& scene, int trial) = 0;
};

}  // namespace glassbox::exercise
