#include "glassbox/wasm/engine/description_stamp.h"

namespace glassbox {

int DescriptionStamp::of(View& view) {
  std::string facts = view.selected + '\0' + view.selectedHandle;
  const auto add = [&facts](std::initializer_list<int> numbers) {
    facts.append(reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(int));
  };
  add({view.lesson().version(), view.selectedVertex.value_or(-1), view.clock.paused,
       view.needsAnotherFrame(), view.graphics() != nullptr});
  for (const auto& [name, steering] : view.animator.steerings()) {
    const Switches now = steering.at(view.clock.time());
    facts += name;
    add({now.axis, now.tumbleHeld, now.bounceHeld});
  }
  if (facts != facts_) ++number_;
  facts_ = std::move(facts);
  return number_;
}

}  // namespace glassbox
