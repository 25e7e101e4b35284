#pragma once

#include "glassbox/geometry/mesh.h"

// Each mesh is centred on the origin and indexed, has unit normals and texture coordinates, and
// winds anticlockwise as seen from outside.
namespace glassbox {

// Side 1, facing +z.
Mesh makeSquare();

// Side 1, with four vertices a face so that each face has its own normal.
Mesh makeCube();

// Side 1, with eight vertices in all. A vertex has one normal, so these lie along the diagonals.
Mesh makeSharedCornerCube();

// Every edge has length 1.
Mesh makeTetrahedron();
Mesh makePyramid();

// Side 1, facing +y, cut into `segments` squares each way.
Mesh makePlane(int segments);

// It stands along y, and is closed at both ends.
struct ConeShape {
  float radius = 0.5F;
  // Above 0, the tip is cut off. With the same as `radius`, it is a solid cylinder.
  float topRadius = 0;
  float height = 1;
  int segments = 48;
};
Mesh makeCone(const ConeShape& shape);

struct SphereShape {
  float radius = 1;
  int segments = 48;
  int rings = 24;
};
Mesh makeSphere(const SphereShape& shape);

// One grid, with phi and psi from -pi to pi and 10 x 2 copies of the texture, laid out three ways.
struct TorusShape {
  float ringRadius = 1;
  float tubeRadius = 0.2F;
  int segments = 40;
};
Mesh makeSheet(const TorusShape& shape);
Mesh makeCylinder(const TorusShape& shape);
// As `roll` goes from 0 to 1 the sheet curls into a tube, and then the tube bends into a ring.
Mesh makeTorus(const TorusShape& shape, float roll = 1);

}  // namespace glassbox
