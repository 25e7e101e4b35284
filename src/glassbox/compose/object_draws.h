#pragma once

#include <functional>

#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/animator.h"

// Turns a 3D object into draws. The picture, the read-outs and the inspector all get theirs here.
namespace glassbox {

// Adds the attributes for an input that the object does not feed itself; or returns false.
using AttributeSource = std::function<bool(const Variable&, std::vector<Attribute>&)>;

// The object must have a mesh. `program` is made from its shaders; if it did not link, nothing is
// added. Otherwise there is at least one draw, though it may have no vertices.
void addObjectDraws(const Placement& placement, const ProgramInterface& program,
                    const PassContext& pass, const AttributeSource& source = {});

// Through the object's own vertex shader, so the lines lie wherever that has put the surface.
void addWireframeDraw(const Placement& placement, const PassContext& pass);

// Triangles that are in normalised device coordinates already, and have a colour at each corner.
void addOverlayTriangles(std::span<const OverlayVertex> corners, const RenderState& state,
                         const PassContext& pass);

}  // namespace glassbox
