#pragma once

#include "glassbox/base/message_table.h"
#include "glassbox/view/loader.h"

namespace glassbox {

// How a module asks the page for files, and is given them. web/loading/loader.ts is the other side.

Json describeDiagnostics(const Diagnostics& diagnostics);
Json describeProgress(const Loader::Progress& progress);

void supplyFile(SuppliedFiles& files, const Arguments& request);

}  // namespace glassbox
