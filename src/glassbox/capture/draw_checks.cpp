// One draw call: its program, its target, its own arguments and its indices.
#include <algorithm>

#include "glassbox/capture/checks.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/webgl/completeness.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::capture {
namespace {

void suspectRefusal(const DrawCheck& check, Slip cause, webgl::Reason reason) {
  check.suspect({cause, reason, check.call.site,
                 wordsFor(check.context.names, check.context.refusalOf(check.call, reason))});
}

bool checkProgram(const DrawCheck& check) {
  const webgl::Context& context = check.context;
  // After a useProgram that failed, the draw is made with the program before, or with none.
  const webgl::ProgramObject* meant =
      context.refusedProgram ? context.refusedProgram.get() : context.program.get();
  if (meant != nullptr && meant->failure) {
    check.suspect(suspectFor(context, *meant->failure));
  } else if (meant != nullptr && !meant->linked) {
    check.suspect(
        {Slip::ShaderError, "", context.refusedProgramAt,
         concatenated({"The program that `gl.useProgram` is given",
                       check.at(context.refusedProgramAt),
                       " was never linked. Call `gl.linkProgram` once both of its shaders "
                       "are attached."})});
  } else if (meant == nullptr && !context.buildFailures.empty()) {
    check.suspect(suspectFor(context, *context.buildFailures[0]));
  } else if (meant == nullptr) {
    check.suspect({Slip::NoProgram, "", check.call.site,
                   concatenated({"No program is in use, so GL draws nothing. Call `gl.useProgram` "
                                 "before ",
                                 check.theDraw(), ", and before setting any uniform."})});
  }
  return context.program && context.program->linked;
}

bool checkTarget(const DrawCheck& check) {
  const webgl::Context& context = check.context;
  if (!context.drawFramebuffer) return true;
  webgl::Reason reason = whyIncomplete(*context.drawFramebuffer);
  if (reason == nullptr && check.call.error == webgl::gl::invalidFramebufferOperation)
    reason = "this GPU cannot draw into what is attached to it";
  if (reason == nullptr) return true;
  check.suspect({Slip::OffScreen, reason, context.state.sites.framebuffer,
                 concatenated({"GL refuses ", check.theDraw(), ". The framebuffer that was bound",
                               check.at(context.state.sites.framebuffer),
                               " is incomplete, because ", reason, "."})});
  return false;
}

bool checkArguments(const DrawCheck& check) {
  const webgl::DrawArguments& given = check.arguments;
  if (given.mode < 0 || given.mode >= std::ssize(modeNames)) {
    suspectRefusal(check, Slip::GlError, "its mode is none of the seven, such as `gl.TRIANGLES`");
    return false;
  }
  if (given.first < 0 || given.count < 0 || given.instances < 0) {
    suspectRefusal(check, Slip::GlError, "its count or its start is negative");
    return false;
  }
  if (given.lacksMode) {
    check.suspect({Slip::GlError, "mode", check.call.site,
                   concatenated({"The mode of ", check.theDraw(),
                                 " is `undefined`, which GL takes for `gl.POINTS`. Is the constant "
                                 "misspelt? Triangles are `gl.TRIANGLES`."})});
  }
  if (given.lacksCount) {
    check.suspect(
        {Slip::NoDraw, "count", check.call.site,
         concatenated({"The count of ", check.theDraw(),
                       " is `undefined` or NaN, which GL takes for 0, so nothing is drawn. "
                       "Pass the number of vertices."})});
  }
  return true;
}

// A vertex array object holds the attributes and the indices, so without it all of them are
// missing.
bool checkVertexArray(const DrawCheck& check) {
  const webgl::Context& context = check.context;
  const auto isSetUp = [](const webgl::VertexArray& each) {
    return std::any_of(each.arrays.begin(), each.arrays.end(),
                       [](const webgl::AttributeArray& array) {
                         return array.format.enabled || array.hasPointer;
                       });
  };
  const bool isDefault = context.vertexArray == context.defaultVertexArray;
  if (check.program().linked->attributes.empty() || !context.constants.empty() ||
      isSetUp(*context.vertexArray) ||
      (isDefault ? context.vertexArrays.begin() == context.vertexArrays.end()
                 : !isSetUp(*context.defaultVertexArray)))
    return true;
  check.suspect({Slip::AttributeDisabled, "vertex array", check.call.site,
                 isDefault
                     ? concatenated({"No vertex array is bound, so no attribute is enabled. Call "
                                     "`gl.bindVertexArray` before ",
                                     check.theDraw(), "."})
                     : concatenated({"The vertex array that is bound for ", check.theDraw(),
                                     " has no attribute enabled. They were set up while none was "
                                     "bound, so call `gl.bindVertexArray` before that too."})});
  return false;
}

// What the indices were uploaded as, if the draw reads them as something else.
bool checkIndexType(const DrawCheck& check, const webgl::BufferObject& buffer, bool overruns) {
  const std::string& kind = check.context.names[buffer.givenAs];
  const NumberType type = check.draw.indices->type;
  const std::string bits = std::to_string(8 * bytesIn(type));
  const std::string wanted = concatenated({"Uint", bits, "Array"});
  // Raw bytes, as from a model's file, may hold indices of any type.
  const bool isRaw =
      kind.empty() || !kind.ends_with("Array") || (kind == "Uint8Array" && !overruns);
  if (isRaw || kind == wanted || kind == concatenated({"Int", bits, "Array"})) return true;
  const bool isPlain = kind == "Array";
  const bool isIndexArray = kind.starts_with("Uint");
  check.suspect(
      {Slip::DataType, "indices", isIndexArray ? check.call.site : buffer.filledAt,
       concatenated({"The indices were given", check.at(buffer.filledAt), " as a ",
                     isPlain ? "plain array, which GL takes for a size" : code(kind), ", but ",
                     check.theDraw(), " reads them as `gl.", nameOf(type), "`. Upload a ",
                     code(wanted), isIndexArray ? ", or change the draw's type to match." : "."})});
  return false;
}

bool checkIndices(const DrawCheck& check) {
  const webgl::Context& context = check.context;
  const webgl::DrawArguments& given = check.arguments;
  const auto type = static_cast<NumberType>(*given.indexType);
  if (type == NumberType::UnsignedInt && !context.isWebGl2 &&
      !context.has("OES_element_index_uint")) {
    suspectRefusal(check, Slip::DataType,
                   "WebGL 1 has 32-bit indices only with the extension `OES_element_index_uint`. "
                   "Use `gl.UNSIGNED_SHORT` and a `Uint16Array`");
    return false;
  }
  if (!check.draw.indices) {
    suspectRefusal(check, Slip::DataType,
                   "indices must be `gl.UNSIGNED_BYTE`, `gl.UNSIGNED_SHORT` or `gl.UNSIGNED_INT`");
    return false;
  }
  const webgl::BufferObject* buffer = context.vertexArray->elements.get();
  if (buffer == nullptr) {
    suspectRefusal(check, Slip::GlError,
                   "no buffer of indices is bound. Bind one to `gl.ELEMENT_ARRAY_BUFFER`");
    return false;
  }
  if (given.first % bytesIn(type) != 0) {
    suspectRefusal(check, Slip::Layout,
                   "its offset counts bytes, and must be a multiple of the size of an index");
    return false;
  }
  const int held = check.draw.indices->count();
  const std::int64_t needed = std::int64_t{check.draw.range.first} + given.count;
  const bool overruns = given.count > 0 && needed > held;
  if (checkIndexType(check, *buffer, overruns) && overruns) {
    check.suspect(
        {Slip::BufferTooSmall, "indices", check.call.site,
         concatenated({"The buffer of indices holds ", grouped(held), ", but ", check.theDraw(),
                       " needs ", grouped(needed), ", so GL refuses it. ",
                       held == 0 ? "Fill the buffer with `gl.bufferData`."
                                 : "Its count is a number of indices, and not of bytes."})});
  }
  return !overruns;
}

}  // namespace

bool checkDraw(const DrawCheck& check, BufferUse& use) {
  if (!checkProgram(check) || !checkTarget(check) || !checkArguments(check)) return false;
  if (!checkVertexArray(check)) return !check.arguments.indexType;
  if (check.arguments.indexType && !checkIndices(check)) return false;
  const webgl::Call& call = check.call;
  if (check.arguments.count == 0 || check.arguments.instances == 0) return true;

  const int before = check.suspects.errors;
  const bool hasAttributes = checkAttributes(check, use);
  const bool hasTextures = checkTextures(check);
  checkUniforms(check);
  if (call.wasRefused() && check.suspects.errors == before) {
    // The pipeline names a missing colour better than GL's error does.
    const std::string& shader = check.program().linked->source.fragment;
    if (!glsl::mentionsOutput(glsl::readShader(shader, Origin::FragmentShader).tree)) return true;
    suspectRefusal(check, Slip::GlError, webgl::unexplained);
  }
  // Where GL was asked, it has the last word.
  return call.error == webgl::Call::notAsked ? hasAttributes && hasTextures : !call.wasRefused();
}

}  // namespace glassbox::capture
