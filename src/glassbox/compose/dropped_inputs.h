#pragma once

#include "glassbox/compose/program_interface.h"

namespace glassbox {

// A driver drops an input that does not affect the picture, as happens all the time while a shader
// is being written. The inspector still runs the lines that read it. So this is a linked program
// with those inputs put back, to be bound like the rest. GL cannot draw with it.
ProgramInterface withDroppedInputs(ProgramInterface linked);

}  // namespace glassbox
