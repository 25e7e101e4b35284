#pragma once

#include <span>

#include "glassbox/inspect/invocation.h"

// The numbers that go into a vertex shader and come out of it.
namespace glassbox::inspect {

// A matrix goes column by column.
struct NamedNumbers {
  std::string name;
  std::vector<double> numbers;
};

struct VertexReading {
  glm::vec4 clip{0};
  // Its row of each buffer.
  std::vector<NamedNumbers> attributes;
  // All that the shader declares, whether or not the fragment shader reads them.
  std::vector<NamedNumbers> varyings;
};

// Nothing if the shader does not end.
std::optional<VertexReading> readVertex(Frame& frame, VertexPlace vertex);

struct PrimitiveReading {
  std::vector<VertexReading> vertices;
  // At the fragment.
  std::vector<NamedNumbers> varyings;
  // The part of it that is in view, in clip coordinates.
  std::vector<glm::vec4> outline;
};

PrimitiveReading readPrimitive(Frame& frame, const Fragment& fragment);

// The ends of an object's edges in clip coordinates, thinned out if there are very many.
std::vector<glm::vec4> edgesOf(Frame& frame, int object);

// For one of `Pipeline::stoppedDraws`, with the fragments of the pixel that was asked about.
std::string whyStopped(Frame& frame, int draw, std::span<const Fragment> fragments);

}  // namespace glassbox::inspect
