#pragma once

#include "glassbox/inspect/pixel_history.h"
#include "glassbox/inspect/readings.h"
#include "support/test_view.h"

namespace glassbox {

// One pixel of a view: its colour, and the varyings that it was made from.
struct Pixel {
  Pixel(TestView& page, glm::vec2 point) {
    pipeline::Caches caches;
    inspect::Frame frame(page.drawList(), caches);
    const glm::ivec2 pixel = page.view().canvas.pixelAt(point);
    inspect::History history(frame, pipeline::PixelSet(Region{pixel}), false);
    std::int64_t work = INT64_MAX;
    history.advance(work);
    color = colorFrom(frame, pixel, history.at(pixel));
    const inspect::Fragment* shown = inspect::shownAmong(history.at(pixel));
    if (shown == nullptr) return;
    object = frame.list.draws[shown->draw].label;
    for (const inspect::NamedNumbers& each : readPrimitive(frame, *shown).varyings)
      std::copy_n(each.numbers.begin(), std::min<std::size_t>(each.numbers.size(), 3),
                  &varyings[each.name].x);
  }

  glm::vec3 color{0};
  std::string object;
  std::map<std::string, glm::vec3> varyings;
};

inline bool isNear(glm::vec3 a, glm::vec3 b, float within = 0.01F) {
  return glm::distance(a, b) < within;
}

}  // namespace glassbox
