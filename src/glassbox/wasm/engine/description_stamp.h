#pragma once

#include "glassbox/view/view.h"

namespace glassbox {

// Tells the page, at next to no cost, whether it has to ask for a view's description again.
class DescriptionStamp {
 public:
  // It is a new number if anything that `describeView` tells of may have changed.
  int of(View& view);

 private:
  std::string facts_;
  int number_ = 0;
};

}  // namespace glassbox
