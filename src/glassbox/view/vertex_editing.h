#pragma once

#include <optional>
#include <string>

#include "glassbox/view/view.h"

// Dragging, adding and removing the vertices of an editable object. Each edits the scene file. A
// handle is the ring round a vertex, by which it is dragged.
namespace glassbox {

struct VertexHandle {
  std::string object;
  int vertex = 0;
  glm::vec2 pixel{0};
};

// In drawing order.
std::vector<VertexHandle> vertexHandles(View& view);

// The nearest within `reach` pixels. Of two in the same place, the later one.
std::optional<VertexHandle> handleNear(View& view, glm::vec2 pixel, float reach);

// The vertex keeps its z, and stays inside the picture.
void moveVertex(View& view, const VertexHandle& handle, glm::vec2 pixel);

// At a free place near the last vertex.
void addVertex(View& view, const std::string& object);
void removeLastVertex(View& view, const std::string& object);

}  // namespace glassbox
