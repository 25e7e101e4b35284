#include <array>

#include "glassbox/wasm/inspector/answers.h"

namespace glassbox::inspect {
namespace {

Json open(const Request& request) {
  request.inspector.open(request.id, request.inspector.unpacker.unpack(request.payload));
  return {};
}

Json close(const Request& request) {
  request.inspector.close(request.id);
  return {};
}

// To add a message, add a row here and a line to `Questions` in web/inspector/questions.ts, and
// send it in tests/browser/messages.test.mjs, which fails if the two differ.
constexpr auto messageTable = std::to_array<Message>({
    {"open", "", open},
    {"capture", "context:number page:json", captureFrame},
    {"openTarget", "frame:number pass:number", openTarget},
    {"close", "", close},

    // The id that comes with these is a context's, and not a frame's.
    {"follow",
     "calls:json isWebGl2:boolean attributes:json width:number height:number isProgram:boolean",
     follow},
    {"unfollow", "", unfollow},
    {"names", "names:json", addNames},
    {"call", "line:number call:number", describeCall},
    {"shaderErrors", "", listShaderErrors},

    {"pixel", "x:number y:number reach:number closely:boolean", readPixel},
    {"compare", "color:json", compare},
    {"vertex", "object:string index:number instance:number camera:string", readVertex},
    {"edges", "object:string camera:string", readEdges},
    {"object", "object:string index:number instance:number camera:string", describeObject},

    // The first two record a run of a shader, and the rest read that record.
    {"traceFragment", "fragment:number corner:number", traceFragment},
    {"traceVertex", "object:string index:number instance:number camera:string", traceVertex},
    {"steps", "", listSteps},
    {"moment", "at:number", describeMoment},
    {"move", "at:number how:over|back|into|out|run|run-back breakpoints:json", move},
    {"seek", "line:number time:number variable:string", seek},
    {"hover", "at:number line:number column:number", hover},
    {"paint", "at:number variable:string time:number", paint},
    {"texture", "at:number read:number", showTexture},

    {"cost", "", measureCost},
    {"objects", "", listObjects},
    {"invisible", "limit:number names:json", findInvisible},
    {"stages", "from:number count:number", listStages},
    {"stage", "number:number", describeStage},
    {"picture", "stage:number vertices:number", drawPicture},
    {"diagnose", "withNotes:boolean", diagnosePage},

    {"state", "number:number object:string camera:string", describeState},
    {"rows", "number:number from:number count:number", listRows},
    {"thumbnails", "number:number", drawThumbnails},
});

}  // namespace

std::span<const Message> allMessages() { return messageTable; }

}  // namespace glassbox::inspect
