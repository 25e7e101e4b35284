// Whether the sizes, strides and offsets of a draw's attributes fit their buffers, and each other.
#include <algorithm>

#include "glassbox/capture/checks.h"

namespace glassbox::capture {
namespace {

// An attribute, and the rows of its buffer that one draw reads.
struct Rows {
  const ReadAttribute& attribute;
  const Attribute& format;
  const webgl::BufferObject& buffer;
  std::int64_t count;

  std::int64_t held() const { return static_cast<std::int64_t>(buffer.size()); }
  std::int64_t end() const { return format.offset + (count - 1) * format.step() + format.length(); }
  bool fillsBuffer() const { return end() <= held() && held() - end() < format.step(); }
  // The stride with which they would fill the buffer exactly, or 0.
  int fittingStride() const {
    constexpr int longestLikely = 64;
    const bool fits =
        held() % (count * bytesIn(format.type)) == 0 && held() / count <= longestLikely;
    return fits && !buffer.isPatched && count >= 3 ? static_cast<int>(held() / count) : 0;
  }
  std::string name() const { return code(attribute.input->name); }
  Site site() const { return attribute.array->pointedAt; }
};

Suspect layoutSuspect(const Rows& rows, std::initializer_list<std::string_view> message) {
  return {Slip::Layout, "", rows.site(), concatenated(message)};
}

std::optional<Suspect> checkStride(const DrawCheck& check, const Rows& rows) {
  const Attribute& format = rows.format;
  if (format.step() >= format.length()) return std::nullopt;
  const int fitting = rows.fittingStride();
  const int meant = fitting >= format.length() ? fitting : format.stride * bytesIn(format.type);
  return layoutSuspect(rows, {rows.name(), " takes ", grouped(format.length()),
                              " bytes for each vertex, but its stride", check.at(rows.site()),
                              " is only ", grouped(format.stride),
                              ", so one vertex runs into the next. A stride is the bytes from one "
                              "vertex to the next: did you mean ",
                              grouped(meant), "?"});
}

// As when the bindBuffer before a vertexAttribPointer has been left out.
const webgl::BufferObject* unreadBuffer(const DrawCheck& check, const Rows& a, const Rows& b) {
  for (const auto& [id, buffer] : check.context.buffers) {
    const auto size = static_cast<std::int64_t>(buffer->size());
    if (!buffer->isPointedAt && buffer->target == a.buffer.target &&
        (size == a.count * a.format.length() || size == b.count * b.format.length()))
      return buffer.get();
  }
  return nullptr;
}

// `b` was pointed at the same buffer as `a`.
std::optional<Suspect> checkPair(const DrawCheck& check, const Rows& a, const Rows& b) {
  const Attribute& one = a.format;
  const Attribute& other = b.format;
  if (a.end() <= other.offset || b.end() <= one.offset || one.divisor != other.divisor)
    return std::nullopt;
  const std::string both = concatenated({a.name(), " and ", b.name()});
  const bool areTight = one.step() == one.length() && other.step() == other.length();
  if (one.offset == other.offset && areTight) {
    const webgl::BufferObject* unread = unreadBuffer(check, a, b);
    if (unread == nullptr && one.step() == other.step()) return std::nullopt;
    return layoutSuspect(b, {both, " read the same bytes of one buffer",
                             unread != nullptr ? ", and nothing reads the one that was filled" +
                                                     check.at(unread->filledAt)
                                               : "",
                             ". `gl.vertexAttribPointer` takes whichever is bound, so bind the "
                             "right one before each."});
  }
  const int fitting = a.fittingStride();
  if (one.step() != other.step() || (areTight && fitting >= one.length() + other.length())) {
    const Rows& wrong =
        one.step() == fitting || (fitting == 0 && one.step() > other.step()) ? b : a;
    return layoutSuspect(wrong, {both, " are interleaved in one buffer, but step through it by ",
                                 grouped(one.step()), " and ", grouped(other.step()),
                                 " bytes. Each stride must be the size of a whole vertex",
                                 fitting > 0 ? ", which is " + grouped(fitting) + " bytes" : "",
                                 ". Change the one", check.at(wrong.site()), "."});
  }
  const int stride = one.step();
  const int gap = ((other.offset - one.offset) % stride + stride) % stride;
  // To read the next vertex, or the same numbers under two names, is a known trick.
  if (gap == 0 && (one.offset != other.offset || stride < one.length() + other.length() ||
                   one.length() == other.length()))
    return std::nullopt;
  if (gap >= one.length() && gap + other.length() <= stride) return std::nullopt;
  const Rows& later = other.offset >= one.offset ? b : a;
  return layoutSuspect(later,
                       {both, " overlap: they take ", grouped(one.length()), " bytes from byte ",
                        grouped(one.offset), " and ", grouped(other.length()), " from byte ",
                        grouped(other.offset), ", with a stride of ", grouped(stride),
                        ". Strides and offsets count bytes, of which a float has 4. Check those",
                        check.at(later.site()), "."});
}

std::string fittingWords(const Rows& rows) {
  const int stride = rows.fittingStride();
  const int numbers = stride / bytesIn(rows.format.type);
  const bool isSize = rows.format.stride == 0 && numbers <= 4 && stride != rows.format.step();
  return concatenated({"The buffer has exactly ", counted(numbers, "number", "numbers"),
                       " for each of the ", grouped(rows.count), " vertices. Did you mean ",
                       isSize                         ? "a size of " + grouped(numbers)
                       : stride == rows.format.step() ? "an offset of 0"
                                                      : "a stride of " + grouped(stride),
                       "?"});
}

std::string layoutWords(const DrawCheck& check, const Rows& rows) {
  return concatenated({rows.name(), " is read with a size of ", grouped(rows.format.size),
                       ", a stride of ", grouped(rows.format.stride), " and an offset of ",
                       grouped(rows.format.offset), check.at(rows.site()), ", which "});
}

Suspect suspectForOverrun(const DrawCheck& check, const Rows& rows, bool doOthersFit) {
  const Attribute& format = rows.format;
  const std::int64_t room = rows.held() - format.offset - format.length();
  const std::int64_t vertices = room < 0 ? 0 : room / format.step() + 1;
  const webgl::BufferObject* elements = check.context.vertexArray->elements.get();
  if (!check.draw.indices && elements != nullptr && elements->size() > 0 &&
      elements->size() % rows.count == 0 && elements->size() / rows.count <= 4) {
    return {Slip::BufferTooSmall, "", check.call.site,
            concatenated(
                {"The buffer of ", rows.name(), " holds ", counted(vertices, "vertex", "vertices"),
                 ", but ", check.theDraw(), " reads ", grouped(rows.count),
                 ", which is as many as there are indices. Did you mean `gl.drawElements`?"})};
  }
  const webgl::BufferObject* bound = check.context.arrayBuffer.get();
  if (bound != nullptr && !bound->isPointedAt && bound->size() > 0 &&
      bound->size() % rows.count == 0) {
    return {
        Slip::AttributeWithoutBuffer, "", check.call.site,
        concatenated({rows.name(), " still reads the buffer that it was pointed at",
                      check.at(rows.site()), ", which is too short for ", check.theDraw(),
                      ". To bind another is not enough: call `gl.vertexAttribPointer` again."})};
  }
  const int numbers = rows.fittingStride() / bytesIn(format.type);
  const bool hasOwnLayout = format.offset > 0 || format.step() != format.length();
  const bool isWhole = rows.held() % format.step() == 0;
  if (numbers >= (hasOwnLayout ? format.size : 2) &&
      (hasOwnLayout || doOthersFit || check.draw.indices || !isWhole ||
       numbers == rows.attribute.input->type.rows() || vertices == 0 ||
       rows.count % vertices != 0)) {
    return layoutSuspect(
        rows, {layoutWords(check, rows), "runs past the end of its buffer. ", fittingWords(rows)});
  }
  const bool isIndexed = check.draw.indices.has_value() && format.divisor == 0;
  const char* advice =
      numbers == 1 && !isIndexed
          ? "That is how many numbers it has. The count is of vertices, so divide it by the size."
      : doOthersFit ? "Give it a value for every vertex."
      : isIndexed   ? "Check the indices, which count from 0."
                    : "Check the count, which is a number of vertices.";
  return {Slip::BufferTooSmall, "", doOthersFit ? rows.buffer.filledAt : check.call.site,
          concatenated({"The buffer of ", rows.name(), ", filled", check.at(rows.buffer.filledAt),
                        ", holds ", counted(vertices, "vertex", "vertices"), ", but ",
                        check.theDraw(), " reads ", grouped(rows.count), ". ", advice})};
}

// A buffer that is given a size and then filled in blocks may have a block missing or misplaced.
std::optional<Suspect> checkWritten(const DrawCheck& check, const Rows& rows) {
  if (!rows.buffer.written) return std::nullopt;
  const auto& written = *rows.buffer.written;
  const auto start = static_cast<std::size_t>(rows.format.offset);
  const auto end = static_cast<std::size_t>(rows.end());
  std::size_t covered = 0;
  bool overlaps = false;
  for (const auto& [from, to] : written) {
    covered += std::clamp(to, start, end) - std::clamp(from, start, end);
    overlaps |= from > written[0].first && from < written[0].second;
  }
  if (2 * covered >= end - start) return std::nullopt;
  return Suspect{
      overlaps ? Slip::Layout : Slip::BufferTooSmall,
      "unwritten",
      overlaps ? rows.buffer.filledAt : check.call.site,
      concatenated(
          {rows.name(), " reads bytes ", grouped(rows.format.offset), " to ", grouped(rows.end()),
           " of its buffer, and most of those have never been written, so they are 0. ",
           overlaps ? "The `gl.bufferSubData`" + check.at(rows.buffer.filledAt) +
                          " writes over an earlier one. Its offset counts bytes."
                    : "Fill them with `gl.bufferSubData` before " + check.theDraw() + "."}),
      Proof::MendingHelps,
      {Mend::Kind::Attribute, rows.attribute.location}};
}

// How much the numbers jump from one vertex to the next. Read with the wrong stride, x, y and z get
// mixed up, and jump more.
double roughness(const Rows& rows, int stride) {
  const Attribute& format = rows.format;
  const std::uint8_t* bytes = rows.buffer.bytes->data();
  const std::int64_t count = std::min<std::int64_t>(rows.count, 500);
  double sum = 0;
  for (std::int64_t row = 1; row < count; ++row) {
    for (int at = 0; at < format.length(); at += bytesIn(format.type)) {
      sum += std::abs(numberAt(bytes + row * stride + at, format.type, false) -
                      numberAt(bytes + (row - 1) * stride + at, format.type, false));
    }
  }
  return sum;
}

// The draw reads only the start of a buffer, which would fit it exactly with a longer stride.
std::optional<Suspect> checkLeftOver(const DrawCheck& check, const Rows& rows, bool doOthersFit) {
  const Attribute& format = rows.format;
  const int fitting = rows.fittingStride();
  if (fitting <= format.step() || format.offset != 0 || check.arguments.first != 0)
    return std::nullopt;
  // To draw only a part of a buffer is common, so it takes more than a fit.
  const bool endsMidVertex = rows.held() % format.step() != 0;
  const bool isTooNarrow = format.size == 1 && rows.attribute.input->type.rows() > 1;
  const double ratio = roughness(rows, fitting) / roughness(rows, format.step());
  const bool isSmoother = ratio < (doOthersFit ? 0.95 : 0.75) && (doOthersFit || rows.count >= 6);
  if (!endsMidVertex && !isTooNarrow && !isSmoother) return std::nullopt;
  return layoutSuspect(
      rows, {layoutWords(check, rows), "mixes up the numbers of one vertex with the next's. ",
             fittingWords(rows)});
}

}  // namespace

void checkLayout(const DrawCheck& check, std::span<const ReadAttribute> attributes,
                 std::int64_t vertices, BufferUse& use) {
  if (vertices == 0) return;
  std::vector<Rows> all;
  for (const ReadAttribute& each : attributes) {
    const int divisor = each.format().divisor;
    if (each.array->isPacked) continue;
    all.push_back({each, each.format(), *each.array->buffer,
                   divisor > 0 ? (check.arguments.instances - 1) / divisor + 1 : vertices});
  }
  const auto found = [&check](const std::optional<Suspect>& suspect) {
    if (suspect) check.suspect(*suspect);
    return suspect.has_value();
  };
  for (const Rows& rows : all) {
    if (found(checkStride(check, rows))) return;
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t k = 0; k < i; ++k) {
      if (&all[i].buffer == &all[k].buffer && found(checkPair(check, all[k], all[i]))) return;
    }
  }
  for (const Rows& rows : all) {
    const bool doOthersFit = std::any_of(all.begin(), all.end(), [&rows](const Rows& other) {
      return &other.buffer != &rows.buffer && other.format.divisor == rows.format.divisor &&
             other.fillsBuffer();
    });
    if (rows.end() > rows.held()) return check.suspect(suspectForOverrun(check, rows, doOthersFit));
    found(checkWritten(check, rows));
    std::int64_t& reach = use.reach[rows.buffer.id];
    const bool isFirst = reach == 0;
    reach = std::max(reach, rows.end());
    if (!isFirst) continue;
    if (const std::optional<Suspect> suspect = checkLeftOver(check, rows, doOthersFit))
      use.leftOvers.push_back(
          {rows.buffer.id, rows.end() + rows.format.step(), check.number, *suspect});
  }
}

}  // namespace glassbox::capture
