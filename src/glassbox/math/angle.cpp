#include "glassbox/math/angle.h"

namespace glassbox {

SinesAndCosines sinesAndCosines(glm::vec3 degrees) {
  SinesAndCosines result{};
  for (int axis = 0; axis < 3; ++axis) {
    // What is left after whole quarter turns is within 45°, where short Taylor series will do.
    const double quarters = std::nearbyint(degrees[axis] / 90.0);
    const double x = glm::radians(degrees[axis] - 90 * quarters);
    const double xx = x * x;
    const double sine =
        x * (1 - xx * (1 / 6.0 - xx * (1 / 120.0 - xx * (1 / 5040.0 - xx * (1 / 362880.0)))));
    const double cosine =
        1 - xx * (1 / 2.0 -
                  xx * (1 / 24.0 - xx * (1 / 720.0 - xx * (1 / 40320.0 - xx * (1 / 3628800.0)))));
    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    const bool isOdd = quadrant == 1 || quadrant == 3;
    result.sines[axis] = static_cast<float>((isOdd ? cosine : sine) * (quadrant < 2 ? 1 : -1));
    result.cosines[axis] =
        static_cast<float>((isOdd ? sine : cosine) * (quadrant == 0 || quadrant == 3 ? 1 : -1));
  }
  return result;
}

}  // namespace glassbox
