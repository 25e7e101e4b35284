#pragma once

#include "glassbox/webgl/call.h"

// The reasons for a refusal that a diagnosis tells apart. They are arrays, so that each has one
// address.
namespace glassbox::webgl {

inline constexpr char noSuchLocation[] =
    "there is no such location. `gl.getAttribLocation` gives −1 for a name that the shader lacks, "
    "or does not use";
inline constexpr char badAttributeType[] =
    "an attribute cannot have that type. Most are `gl.FLOAT`";
inline constexpr char badAttributeSize[] =
    "its size must be 1, 2, 3 or 4: how many numbers each vertex has";
inline constexpr char badStride[] =
    "its stride must be from 0 to 255 bytes, and its offset must not be negative";
inline constexpr char misaligned[] =
    "its stride and offset count bytes, and must be multiples of the size of its type";
inline constexpr char pointerWithoutBuffer[] = "no buffer is bound to ARRAY_BUFFER";

inline constexpr char noProgramInUse[] =
    "no program is in use. Call `gl.useProgram` before setting its uniforms";
inline constexpr char otherProgramInUse[] =
    "its location belongs to another program than the one in use. Each program has its own "
    "locations";

inline constexpr char wrongArrayType[] =
    "its array is not of the kind that its type names. `gl.UNSIGNED_BYTE` needs a `Uint8Array`";

}  // namespace glassbox::webgl
