#pragma once

#include "glassbox/inspect/evidence.h"
#include "glassbox/wasm/inspector/inspector.h"

// The handlers of the inspector's messages, under the files that have them.
namespace glassbox::inspect {

// pixel_answers.cpp
Json readPixel(const Request& request);
Json compare(const Request& request);
Json readVertex(const Request& request);
Json readEdges(const Request& request);
Json describeObject(const Request& request);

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

// state_answers.cpp
Json describeState(const Request& request);
Json listRows(const Request& request);
Json drawThumbnails(const Request& request);

// page_answers.cpp
Json follow(const Request& request);
Json unfollow(const Request& request);
Json addNames(const Request& request);
Json captureFrame(const Request& request);
Json openTarget(const Request& request);
Json diagnosePage(const Request& request);

// program_answers.cpp
Json describeCall(const Request& request);
Json listShaderErrors(const Request& request);
Json measureCost(const Request& request);

// frame_answers.cpp
Json describeInvisible(const Frame& frame, const Invisible& found);
Json listObjects(const Request& request);
Json findInvisible(const Request& request);
Json listStages(const Request& request);
Json describeStage(const Request& request);
Json drawPicture(const Request& request);

}  // namespace glassbox::inspect
