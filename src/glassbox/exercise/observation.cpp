#include "glassbox/exercise/observation.h"

#include <algorithm>
#include <numeric>

#include "glassbox/pipeline/vertex_shading.h"

namespace glassbox::exercise {
namespace {

bool isClose(double a, double b) {
  return a == b || (std::isnan(a) && std::isnan(b)) ||
         std::abs(a - b) <= 1e-4 * std::max({1.0, std::abs(a), std::abs(b)});
}

bool isSameValue(const Json& a, const Json& b) {
  if (a.isNumber() && b.isNumber()) return isClose(a.number(), b.number());
  if (a.isList() && b.isList())
    return std::equal(a.items().begin(), a.items().end(), b.items().begin(), b.items().end(),
                      isSameValue);
  if (!a.isObject() || !b.isObject()) return a == b;
  return a.members().size() == b.members().size() &&
         std::all_of(a.members().begin(), a.members().end(),
                     [&b](const Member& each) { return isSameValue(each.value, b[each.key]); });
}

// Each browser words an exception in its own way, and each student does. But JavaScript's own, for
// a name or a method that is missing, are never what was meant.
bool isSameException(const Json& seen, const Json& target) {
  if (seen.isNull() || target.isNull()) return seen.isNull() == target.isNull();
  for (const char* kind : {"ReferenceError", "TypeError"}) {
    if (seen.text().starts_with(kind)) return target.text().starts_with(kind);
  }
  return true;
}

// The same slip is told in the same words, but for the program's own names and numbers.
std::string gistOf(std::string_view diagnosis) {
  std::string gist;
  bool isInName = false;
  for (const char letter : diagnosis) {
    if (letter == '`') isInName = !isInName;
    if (!isInName && std::isalpha(static_cast<unsigned char>(letter)) != 0) gist += letter;
  }
  return gist;
}

pipeline::PixelSet pixelsFor(const DrawList& list, const Attention& attention) {
  return attention.pixels.empty() ? pipeline::PixelSet(list.canvas.region())
                                  : pipeline::PixelSet(attention.pixels);
}

}  // namespace

bool agrees(const Observation& seen, const Observation& target) {
  if (!seen.sample.fault.empty()) return false;
  if (target.sample.value && seen.sample.value) {
    const Json& a = *seen.sample.value;
    const Json& b = *target.sample.value;
    return isSameException(a["threw"], b["threw"]) && isSameValue(a["is"], b["is"]);
  }
  // A call that GL refuses, or a read past a buffer's end, is wrong even where it does not show.
  if (!seen.sample.diagnosis.empty() && target.sample.diagnosis.empty()) return false;
  return differences(target.picture, seen.picture).empty();
}

bool behavesAlike(const Observation& a, const Observation& b) {
  if (!b.sample.fault.empty() || !agrees(a, b)) return false;
  if (a.sample.value) return true;
  // A call that GL refuses, or that was left out, says more than where the vertices then went.
  if (!a.sample.diagnosis.empty() && gistOf(a.sample.diagnosis) != gistOf(b.sample.diagnosis))
    return false;
  if (!a.picture.isFlat()) return true;
  const auto isSamePlace = [](glm::vec4 p, glm::vec4 q) {
    return isClose(p.x, q.x) && isClose(p.y, q.y) && isClose(p.z, q.z) && isClose(p.w, q.w);
  };
  return a.sample.diagnosis.empty() == b.sample.diagnosis.empty() && a.vertices == b.vertices &&
         std::equal(a.positions.begin(), a.positions.end(), b.positions.begin(), b.positions.end(),
                    isSamePlace);
}

bool isOverlay(const DrawList& list, int draw) {
  return list.draws[draw].isOverlay ||
         std::any_of(list.passes.begin(), list.passes.end(), [draw](const Pass& pass) {
           return pass.isOverlay && draw >= pass.draws.first &&
                  draw < pass.draws.first + pass.draws.count;
         });
}

Observer::Observer(Sample sample, pipeline::Caches& caches, Attention attention)
    : seen{std::move(sample)},
      caches_(caches),
      attention_(std::move(attention)),
      pipeline_(seen.sample.list, caches, pixelsFor(seen.sample.list, attention_), this,
                attention_.targets) {
  const glm::ivec2 size = seen.sample.list.canvas.size;
  seen.picture = {size, std::vector(static_cast<std::size_t>(size.x) * size.y, glm::u8vec3(0))};
  seen.coverage = seen.picture;
}

bool Observer::advance(std::int64_t& work) {
  if (!pipeline_.advance(work)) return false;
  const DrawingBuffer& canvas = seen.sample.list.canvas;
  const auto keep = [&](glm::ivec2 pixel) {
    if (!pipeline_.canvas.region.contains(pixel)) return;
    seen.picture.colors[pixel.y * canvas.size.x + pixel.x] =
        pipeline::bytesOf(canvas.onPage(pipeline_.canvas.colorAt(pixel)));
  };
  std::for_each(attention_.pixels.begin(), attention_.pixels.end(), keep);
  if (!attention_.pixels.empty()) return true;

  canvas.region().forEachPixel(keep);
  work -= 20 * std::ssize(seen.picture.colors);
  seen.targets = std::move(pipeline_.targetsBefore);
  if (seen.picture.isFlat()) notePositions();
  if (!pipeline_.stoppedDraws.empty() && seen.sample.fault.empty()) {
    const char* unknown = seen.sample.list.draws[pipeline_.stoppedDraws[0]].unknown;
    seen.sample.fault = unknown != nullptr ? "A draw depends on " + std::string(unknown) +
                                                 ", which Glassbox cannot follow."
                                           : "A shader did not run to its end.";
  }
  return true;
}

pipeline::Interest Observer::interestIn(int draw) const {
  if (!attention_.toOverlays && isOverlay(seen.sample.list, draw)) return pipeline::Interest::None;
  return attention_.toBackFaces ? pipeline::Interest::Everything : pipeline::Interest::Color;
}

void Observer::see(const pipeline::Fragment& fragment) {
  if (fragment.fate == pipeline::Fate::Written) {
    glm::u8vec3& covered =
        seen.coverage.colors[fragment.pixel.y * seen.coverage.size.x + fragment.pixel.x];
    seen.overlaps += covered.r > 0 ? 1 : 0;
    covered = glm::u8vec3(255);
  }
  if (attention_.toBackFaces && !fragment.isFront)
    seen.backFaces.emplace(fragment.draw, fragment.primitive);
}

void Observer::notePositions() {
  constexpr std::size_t mostPositions = 256;
  const DrawList& list = seen.sample.list;
  for (const Pass& pass : list.passes) {
    for (int i = pass.draws.first; i < pass.draws.first + pass.draws.count; ++i) {
      const Draw& draw = list.draws[i];
      if (seen.positions.size() >= mostPositions) return;
      pipeline::BoundDraw bound;
      if (draw.isRefused || !draw.program || isOverlay(list, i) ||
          !bound.bind(list, pass, i, caches_, pipeline_.targets))
        continue;
      seen.vertices += draw.range.count;
      pipeline::Assembler assembler;
      pipeline::Batch batch;
      pipeline::ShadedVertices shaded;
      assembler.begin(draw);
      if (!assembler.next(batch) || !shaded.shade(bound, batch.vertices, 0)) continue;
      for (int slot = 0; slot < std::min<int>(std::ssize(batch.vertices), 64); ++slot)
        seen.positions.push_back(shaded[slot].clip);
    }
  }
}

}  // namespace glassbox::exercise
