// Whether each of a vertex shader's inputs is switched on, has a buffer, and has data of its type.
#include <algorithm>

#include "glassbox/capture/checks.h"
#include "glassbox/webgl/enums.h"
#include "glassbox/webgl/reasons.h"

namespace glassbox::capture {
namespace {

std::string everyVertex(const DrawCheck& check, const ProgramInput& input) {
  constexpr std::array values{"0", "(0, 0)", "(0, 0, 0)", "(0, 0, 0, 1)"};
  const int count = check.arguments.count;
  return concatenated(
      {count == 1 ? "its one vertex is " : "all " + grouped(count) + " vertices are ",
       values.at(input.type.rows() - 1)});
}

bool hasUnreadBuffer(const webgl::Context& context) {
  constexpr int mostLookedAt = 50;
  int looked = 0;
  for (const auto& [id, buffer] : context.buffers) {
    if (buffer->target == webgl::gl::arrayBuffer && !buffer->isPointedAt && buffer->size() > 0)
      return true;
    if (++looked == mostLookedAt) break;
  }
  return false;
}

void checkDisabled(const DrawCheck& check, const ReadAttribute& attribute) {
  const webgl::AttributeArray& array = *attribute.array;
  const std::string& name = attribute.input->name;
  Suspect suspect{Slip::AttributeDisabled, name,
                  check.call.site,         "",
                  Proof::MendingHelps,     {Mend::Kind::Attribute, attribute.location}};
  const bool wasForgotten = array.hasPointer && !array.wasDisabled;
  // A page that gives it a constant means it to be off.
  if (check.context.constants.contains(attribute.location) && !wasForgotten) return;

  const std::string values = everyVertex(check, *attribute.input);
  const auto misspelt = misspellingOf(name, check.program().missingAttributes, check.context.names,
                                      check.program().linked->source.vertex);
  if (misspelt && !wasForgotten) {
    suspect.site = misspelt->site;
    suspect.proof = Proof::MendingChanges;
    suspect.message = concatenated(
        {code(name), " is never enabled, so ", values, ". The page asks for ", code(misspelt->text),
         check.at(misspelt->site), ", which the shader does not have. Spell the two the same."});
  } else if (check.context.constants.contains(attribute.location)) {
    return;
  } else {
    if (wasForgotten || (!array.wasDisabled && hasUnreadBuffer(check.context)))
      suspect.proof = Proof::MendingChanges;
    suspect.message = concatenated(
        {code(name), " is read by the vertex shader but ",
         array.wasDisabled ? "was disabled" + check.at(array.enabledAt) : "was never enabled",
         ", so ", values, ". ",
         array.hasPointer ? "Call `gl.enableVertexAttribArray`"
                          : "Call `gl.enableVertexAttribArray` and `gl.vertexAttribPointer`",
         " before ", check.theDraw(), "."});
  }
  check.suspect(std::move(suspect));
}

Suspect suspectForPointer(const DrawCheck& check, const std::string& name,
                          const webgl::AttributeArray& array) {
  const webgl::Refusal& refusal = *array.refusedPointer;
  const Attribute& given = array.refusedFormat;
  const std::string words = wordsFor(check.context.names, refusal);
  Suspect suspect{Slip::Layout, name, refusal.site, concatenated({name, " gets no data. ", words})};
  const std::string& kind =
      check.context.names[array.refusedBuffer ? array.refusedBuffer->givenAs : 0];
  const bool isMisread = given.type == NumberType::Float && refusal.reason == webgl::misaligned &&
                         (kind.ends_with("16Array") || kind == "Int8Array");
  if (isMisread) {
    suspect.cause = Slip::DataType;
    suspect.site = array.refusedBuffer->filledAt;
    suspect.message = concatenated({"The buffer of ", name, " was filled from a ", code(kind),
                                    check.at(suspect.site),
                                    ", but is read as `gl.FLOAT`. Use a `Float32Array`."});
  } else if (refusal.reason == webgl::pointerWithoutBuffer) {
    suspect.cause = Slip::AttributeWithoutBuffer;
    suspect.message += " Call `gl.bindBuffer` first.";
  } else if (refusal.reason == webgl::badAttributeType) {
    suspect.cause = Slip::DataType;
  } else if (refusal.reason == webgl::misaligned) {
    suspect.message += concatenated(
        {" They are ", grouped(given.stride), " and ", grouped(given.offset),
         ". If those count numbers, multiply them by ", grouped(bytesIn(given.type)), "."});
  } else if (refusal.reason == webgl::unexplained) {
    suspect.cause = Slip::GlError;
  }
  return suspect;
}

Suspect suspectForNoBuffer(const DrawCheck& check, const std::string& name,
                           const webgl::AttributeArray& array) {
  if (array.refusedPointer) return suspectForPointer(check, name, array);
  if (array.hasPointer) {
    return {Slip::AttributeWithoutBuffer, name, array.pointedAt,
            concatenated({name, " is enabled but has no buffer, so GL refuses ", check.theDraw(),
                          ". None was bound when `gl.vertexAttribPointer` was called",
                          check.at(array.pointedAt),
                          ", or it has since been deleted. Call `gl.bindBuffer` first."})};
  }
  return {Slip::AttributeWithoutBuffer, name, check.call.site,
          concatenated({name,
                        " is enabled but has no buffer, so GL draws nothing. Bind its buffer, "
                        "and call `gl.vertexAttribPointer` before ",
                        check.theDraw(), "."})};
}

// Of the first words of a buffer that are not 0, the share that would be likely floats.
double shareOfLikelyFloats(const webgl::Bytes& bytes) {
  int likely = 0;
  int all = 0;
  for (std::size_t i = 0; i + 4 <= bytes.size() && all < 256; i += 4) {
    const double size = std::abs(numberAt(&bytes[i], NumberType::Float, false));
    all += size != 0 ? 1 : 0;
    likely += size > 1e-20 && size < 1e12 ? 1 : 0;
  }
  return all == 0 ? 0.5 : 1.0 * likely / all;
}

// One array may hold numbers of several types, so its kind alone does not tell.
bool isMisread(const ReadAttribute& attribute, std::string_view kind, bool isShared) {
  const webgl::BufferObject& buffer = *attribute.array->buffer;
  if (kind == "Array" || kind == "Float64Array") return true;
  if (isShared || buffer.isPatched || !kind.ends_with("Array") || buffer.size() == 0) return false;
  const bool readsFloats = attribute.format().type == NumberType::Float;
  if (readsFloats == (kind == "Float32Array")) return false;
  const double share = shareOfLikelyFloats(*buffer.bytes);
  return readsFloats ? share < 0.4 : share == 1;
}

// False if it has none that could be laid out rightly.
bool checkData(const DrawCheck& check, const ReadAttribute& attribute, bool isShared) {
  const webgl::BufferObject& buffer = *attribute.array->buffer;
  const std::string name = code(attribute.input->name);
  const std::string& kind = check.context.names[buffer.givenAs];
  const std::string filledAt = check.at(buffer.filledAt);
  const NumberType type = attribute.format().type;
  if (isMisread(attribute, kind, isShared)) {
    const bool isPointerAtFault = kind == "Float32Array";
    check.suspect(
        {Slip::DataType, "data", isPointerAtFault ? attribute.array->pointedAt : buffer.filledAt,
         kind == "Array"
             ? concatenated({"The buffer of ", name,
                             " is empty, because `gl.bufferData` was given a "
                             "plain array",
                             filledAt, ". Wrap it: `new Float32Array(data)`."})
             : concatenated({"The buffer of ", name, " was filled from a ", code(kind), filledAt,
                             ", but is read as `gl.", nameOf(type), "`",
                             check.at(attribute.array->pointedAt),
                             ", so its numbers are nonsense. ",
                             isPointerAtFault ? "Read it as `gl.FLOAT`."
                                              : "Use a `Float32Array` with `gl.FLOAT`."})});
    return false;
  }
  if (buffer.size() > 0) return true;
  if (buffer.refusedData) {
    check.suspect({Slip::GlError, "data", buffer.refusedData->site,
                   concatenated({"The buffer of ", name, " is empty. ",
                                 wordsFor(check.context.names, *buffer.refusedData)})});
  } else {
    check.suspect(
        {Slip::BufferTooSmall, name, buffer.bytes ? buffer.filledAt : check.call.site,
         concatenated(
             {"The buffer of ", name, " is empty, but ", check.theDraw(), " reads from it. ",
              buffer.bytes ? "The array that it was given" + filledAt + " had nothing in it."
                           : "Fill it with `gl.bufferData`, while it is the one bound."})});
  }
  return false;
}

void checkNormalised(const DrawCheck& check, const ReadAttribute& attribute) {
  const Attribute& format = attribute.format();
  const std::string& name = attribute.input->name;
  if (format.type != NumberType::UnsignedByte || format.normalized || format.integer ||
      format.size < 3 || lowerCase(name).find("col") == std::string::npos)
    return;
  const ProgramSource& source = check.program().linked->source;
  const webgl::Bytes& bytes = *attribute.array->buffer->bytes;
  // A shader that mentions 255 or 256 may do the dividing itself.
  if ((source.vertex + source.fragment).find("25") != std::string::npos ||
      std::none_of(bytes.begin(), bytes.end(), [](int each) { return each > 1 && each < 255; }))
    return;
  check.suspect({Slip::DataType, name, attribute.array->pointedAt,
                 concatenated({code(name),
                               " is read as bytes from 0 to 255, but a colour runs from "
                               "0 to 1. Pass `true` for `normalized`",
                               check.at(attribute.array->pointedAt), "."})});
}

}  // namespace

bool checkAttributes(const DrawCheck& check, BufferUse& use) {
  static const webgl::AttributeArray untouched;
  const std::vector<webgl::AttributeArray>& arrays = check.context.vertexArray->arrays;
  std::vector<ReadAttribute> read;
  for (const ProgramInput& input : check.program().linked->attributes) {
    for (int at = input.location; at < input.location + input.type.columns(); ++at)
      read.push_back({&input, at, at < std::ssize(arrays) ? &arrays[at] : &untouched});
  }

  bool hasBuffers = true;
  std::vector<ReadAttribute> filled;
  for (const ReadAttribute& each : read) {
    const webgl::AttributeArray& array = *each.array;
    const auto sharing = std::count_if(read.begin(), read.end(), [&](const ReadAttribute& other) {
      return other.format().enabled && other.array->buffer == array.buffer &&
             other.format().type != array.format.type;
    });
    if (!array.format.enabled) {
      checkDisabled(check, each);
    } else if (!array.buffer || array.refusedPointer) {
      check.suspect(suspectForNoBuffer(check, code(each.input->name), array));
      hasBuffers &= array.buffer != nullptr;
    } else if (array.buffer->unknown == nullptr && checkData(check, each, sharing > 0)) {
      checkNormalised(check, each);
      filled.push_back(each);
    }
  }
  // WebGL wants a buffer even for an array that the program does not read.
  for (int location = 0; location < std::ssize(arrays) && hasBuffers; ++location) {
    if (!arrays[location].format.enabled || arrays[location].buffer || check.call.error == 0)
      continue;
    check.suspect(suspectForNoBuffer(
        check,
        concatenated({"Attribute ", grouped(location), ", which this program does not read,"}),
        arrays[location]));
    hasBuffers = false;
  }
  checkLayout(check, filled, use.verticesReadBy(check.draw), use);
  return hasBuffers;
}

}  // namespace glassbox::capture
