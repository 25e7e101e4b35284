#include "glassbox/exercise/trials.h"

#include <algorithm>
#include <cmath>

#include "glassbox/view/controls.h"
#include "glassbox/view/saved_state.h"

namespace glassbox::exercise {
namespace {

constexpr int mostControlsAlone = 6;
constexpr int mostMixedTrials = 8;

// Spreads any number of samples evenly between 0 and 1, by steps of the golden ratio.
double spread(int index) { return std::fmod(0.82 + 0.6180339887 * index, 1.0); }

bool undoes(const Control& control, const Json& solution, const Json& change) {
  const auto undone = [&](const Json& patch) {
    const Json set = withControlSet(solution, control, patch);
    return merged(set, change) != set;
  };
  if (!control.coordinates.empty())
    return std::any_of(control.coordinates.begin(), control.coordinates.end(),
                       [&](const Control& each) { return undoes(each, solution, change); });
  // No scene has this number, so it shows whether the control's place is one that was changed.
  return control.options.empty()
             ? undone(-1.2345e11)
             : std::any_of(control.options.begin(), control.options.end(),
                           [&](const Option& each) { return undone(each.patch); });
}

// Never at an end, where right answers may differ: an eye at its target, or 0 to the power of 0.
double along(const Control& slider, double share) {
  share = 0.08 + 0.84 * share;
  return snapped(slider, slider.logarithmic ? slider.low * std::pow(slider.high / slider.low, share)
                                            : std::lerp(slider.low, slider.high, share));
}

// The `round`th of a control's other values. `place` tells one control from another.
Json settingOf(const Control& control, const Json& opening, int round, int place) {
  const auto share = [&](int part) {
    return spread(round * (2 * place + 1) + 3 * place + 5 * part);
  };
  switch (control.type) {
    case ControlType::Slider: {
      const double value = along(control, share(0));
      const bool isNear = std::abs(value - opening.number()) < (control.high - control.low) / 10;
      return isNear ? along(control, std::fmod(share(0) + 0.5, 1)) : value;
    }
    case ControlType::Switch:
      return opening.flag() == (round > 0 && (round + place / 2 * (round / 2)) % 2 == 1);
    case ControlType::Choice: {
      const std::vector<Option>& options = control.options;
      const auto chosen = std::find_if(options.begin(), options.end(), [&](const Option& each) {
        return each.label == opening.text();
      });
      return options[(chosen - options.begin() + 1 + round) % options.size()].label;
    }
    case ControlType::Color:
      return Json::List{share(0), share(1), share(2)};
    case ControlType::Point:
    case ControlType::Direction: {
      Json::List numbers;
      for (int i = 0; i < std::ssize(opening.items()); ++i) {
        // One that has no range may be anywhere, so it is kept near where it began.
        const Control& axis = control.coordinates[i];
        const double from = opening.items()[i].number();
        const double reach = std::min((axis.high - axis.low) / 4, 1 + std::abs(from) / 2);
        numbers.emplace_back(std::clamp(from + reach * (2 * share(i) - 1), axis.low, axis.high));
      }
      return numbers;
    }
    default:
      return opening;
  }
}

Json stateAt(double time) { return JsonObject().add("version", stateVersion).add("time", time); }

// A 3D camera circles its target, and a flat one pans.
Json cameraOf(View& view, int round) {
  const std::optional<Viewport> viewport = view.navigableViewport();
  const auto* flat = viewport ? std::get_if<FlatCamera>(&viewport->camera()) : nullptr;
  const double side = round % 2 == 0 ? 1 : -1;
  JsonObject camera;
  camera.add("zoom", 0.8 + 0.5 * spread(round + 1));
  if (flat != nullptr)
    return camera.add("pan", Json::List{0.2 * side * flat->extent * spread(round),
                                        0.2 * flat->extent * (spread(round + 4) - 0.5)});
  return camera.add("yaw", side * (20 + 45 * spread(round))).add("pitch", 35 * spread(round) - 12);
}

}  // namespace

std::vector<Control> freeControls(const std::vector<Control>& controls, const Submission& given) {
  const Json change = difference(given.start, given.solution);
  std::vector<Control> free;
  for (const Control& each : controls) {
    if (each.type != ControlType::Button && !undoes(each, given.solution, change))
      free.push_back(each);
  }
  return free;
}

std::vector<Trial> trialsFor(View& view, const Submission& given) {
  const std::vector<Control> controls = freeControls(view.lesson().page().controls, given);
  Trial opening{stateAt(0), Json::Members()};
  int rounds = 4;
  for (const Control& each : controls) {
    // A scrubber at its end draws everything, however much an answer has.
    const Json value = controlValue(view, each);
    const bool isAtEnd = each.type == ControlType::Scrubber && value == scrubberLength(view, each);
    opening.settings = opening.settings.with(each.name, isAtEnd ? Json(allPrimitives) : value);
    rounds = std::clamp<int>(std::ssize(each.options), rounds, mostMixedTrials);
  }

  std::vector<Trial> trials{opening};
  const auto vary = [&](std::string words) -> Trial& {
    trials.push_back(opening);
    trials.back().words = std::move(words);
    return trials.back();
  };
  vary("1.3 seconds later").state = stateAt(1.3);
  vary("with the camera moved").state = stateAt(0).with("camera", cameraOf(view, 0));
  for (int i = 0; i < std::min<int>(std::ssize(controls), mostControlsAlone); ++i) {
    const std::string& name = controls[i].name;
    const Json value = settingOf(controls[i], opening.settings[name], 0, i);
    if (value != opening.settings[name])
      vary("with " + quoted(name) + " changed").settings = opening.settings.with(name, value);
  }
  for (int round = 1; round <= rounds; ++round) {
    Trial& trial = vary(controls.empty() ? "later on, with the camera moved"
                                         : "later on, with the camera and the controls moved");
    trial.state = stateAt(0.37 + 0.9 * round * round).with("camera", cameraOf(view, round));
    trial.pointer = glm::vec2(spread(round), spread(round + 2));
    if (round % 2 == 0) trial.size = {144, 132};
    for (int i = 0; i < std::ssize(controls); ++i) {
      const std::string& name = controls[i].name;
      trial.settings =
          trial.settings.with(name, settingOf(controls[i], opening.settings[name], round, i));
    }
  }
  return trials;
}

}  // namespace glassbox::exercise
