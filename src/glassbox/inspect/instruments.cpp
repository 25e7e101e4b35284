#include "glassbox/inspect/instruments.h"

namespace glassbox {

std::vector<glm::vec4> clipPositions(const Subject& subject, const Placement& placement) {
  return subject.gpu.shadeVertices(subject, placement, positionTap, 0,
                                   placement.object->mesh->vertexCount());
}

std::vector<Trial> wholeScene(const Subject& subject, int writes) {
  std::vector<Trial> trials;
  unsigned number = 0;
  for (const Placement& placement : subject.frame.placements) {
    ++number;
    const glm::vec4 bytes(number & 255U, (number >> 8U) & 255U, number >> 16U, 0);
    if (subject.gpu.tapped(*placement.object) != nullptr)
      trials.push_back({&placement, writes, bytes / 255.0F});
  }
  return trials;
}

std::vector<std::uint32_t> owners(const Subject& subject, Region region) {
  return subject.gpu.paint(subject, region, wholeScene(subject, writeTag), Color(0));
}

}  // namespace glassbox
