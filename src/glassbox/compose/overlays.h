#pragma once

#include "glassbox/compose/sketch.h"
#include "glassbox/scene/animator.h"
#include "glassbox/scene/coordinate_system.h"
#include "glassbox/scene/flat_mobile.h"
#include "glassbox/scene/scene.h"

// The drawings that explain a scene: axes, normals, vertex numbers and the like.
namespace glassbox {

// A, B, C ...: triangles have letters so that nobody takes them for vertices.
std::string primitiveLetter(std::size_t primitive);

// All but the wireframe, which has to go through the object's own vertex shader.
void sketchObjectOverlays(Sketch& sketch, const Placement& placement, Color background);
// Whether the object has any of those, or a label.
bool hasSketch(const Object& object);

// Above the object. `size` is that of the letters.
void sketchObjectLabel(Sketch& sketch, const Placement& placement, Color background, float size);

// What `seen` can see, for a view from outside it.
void sketchFrustum(Sketch& sketch, const Viewport& seen, const Pen& bright);

void sketchWorldAxes(Sketch& sketch);

// Lines one unit apart, in the plane z = 0.
void sketchGrid(Sketch& sketch, Color background);

void sketchOrbits(Sketch& sketch, const FlatMobile& bodies, Color background);
void sketchBodyNames(Sketch& sketch, const FlatMobile& bodies, Color background);

// Its axes, each one unit long, and its name.
void sketchSystem(Sketch& sketch, const CoordinateSystem& system, const FlatMobile& bodies,
                  Color background);

// Around a body, just outside its radius.
void sketchSelection(Sketch& sketch, const FlatMobile& bodies, int body, Color background);

}  // namespace glassbox
