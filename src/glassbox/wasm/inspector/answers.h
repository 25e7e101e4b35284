#pragma once

#include "glassbox/wasm/inspector/inspector.h"

// The handlers of the inspector's messages, under the files that have them.
namespace glassbox::inspect {

// pixel_answers.cpp
Json readPixel(const Request& request);
Json compare(const Request& request);
Json readVertex(const Request& request);
Json readEdges(const Request& request);

// trace_answers.cpp
Json traceFragment(const Request& request);
Json traceVertex(const Request& request);
Json listSteps(const Request& request);
Json describeMoment(const Request& request);
Json move(const Request& request);
Json seek(const Request& request);
Json hover(const Request& request);
Json paint(const Request& request);
Json showTexture(const Request& request);

// frame_answers.cpp
Json listObjects(const Request& request);
Json findInvisible(const Request& request);
Json listStages(const Request& request);
Json describeStage(const Request& request);
Json drawPicture(const Request& request);

}  // namespace glassbox::inspect
