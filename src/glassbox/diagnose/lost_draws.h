#pragma once

#include "glassbox/capture/capture.h"
#include "glassbox/diagnose/finding.h"

namespace glassbox::diagnose {

// For a draw that leaves no mark. A view's scene cannot have an empty viewport or a colour mask,
// but a page can, so this looks at the draw's state before it takes the pipeline's word.
Finding findingFor(inspect::Frame& frame, const capture::Capture& capture,
                   const inspect::Invisible& lost);

}  // namespace glassbox::diagnose
