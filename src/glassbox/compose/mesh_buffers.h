#pragma once

#include "glassbox/base/weak_map.h"
#include "glassbox/compose/program_interface.h"
#include "glassbox/draw/buffer.h"
#include "glassbox/geometry/mesh.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// Null if there is none of that name.
const CustomAttribute* findCustomAttribute(const std::vector<CustomAttribute>& all,
                                           const std::string& name);

// Whether the object's instances have a value each for this input.
bool isPerInstance(const Object& object, const Variable& input);

// One column of such an input. Only a matrix has more than one.
Attribute instanceAttribute(const std::shared_ptr<const Instances>& instances,
                            const Variable& input, int column);

// Nothing for a mesh that is drawn by drawArrays.
std::optional<Indices> indicesOf(const std::shared_ptr<const Mesh>& mesh);

// A mesh's data as GL buffers. Most are the mesh's own arrays. The few that have to be laid out
// differently are made once, and kept for as long as the mesh is.
class MeshBuffers {
 public:
  // By the input's name, or else by its role. It is disabled if the mesh has no such data.
  Attribute attribute(const std::shared_ptr<const Mesh>& mesh, const Variable& input);

  // For drawing the edges of the first `upTo` triangles as lines.
  Indices edges(const std::shared_ptr<const Mesh>& mesh, int upTo);

  void releaseUnused() { derived_.releaseUnused(); }

 private:
  struct Derived {
    Buffer positions;
    Buffer directions;
    Buffer white;
    Buffer edges;
    std::optional<int> edgesUpTo;
  };

  Derived& derivedFrom(const std::shared_ptr<const Mesh>& mesh);
  Attribute allWhite(const std::shared_ptr<const Mesh>& mesh, int location);

  WeakMap<Derived> derived_;
};

}  // namespace glassbox
