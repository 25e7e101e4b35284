#include "glassbox/compose/mark_overlays.h"

#include <algorithm>

#include <functional>
#include "glassbox/base/text.h"
#include "glassbox/compose/overlays.h"
#include "glassbox/math/transform.h"
#include "glassbox/pipeline/coarse_grid.h"

namespace glassbox {
namespace {

using MarkType = Mark::Type;
constexpr float usualLetterSize = 16;
// As a share of its size. Only the page has fonts, so this is an estimate, and a generous one.
constexpr float letterWidth = 0.6F;

float lettersIn(std::string_view text) {
  return static_cast<float>(
      std::count_if(text.begin(), text.end(), std::not_fn(isContinuationByte)));
}

// Lines of at most `room` letters, broken at spaces.
std::vector<std::string> wrapped(std::string_view text, float room) {
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = text.substr(at, text.find(' ', at) - at);
    at += word.size() + 1;
    if (lines.empty() || lettersIn(lines.back()) + 1 + lettersIn(word) > room) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

// A label, and where it would like to be.
struct Wish {
  const PlacedMark* placed;
  glm::vec2 anchor;
  // Of length 1, away from the anchor.
  glm::vec2 way;
};

class MarkSketcher {
 public:
  MarkSketcher(Sketch& sketch, const Landmarks& landmarks, const Layout& layout, const Pane& pane,
               float letterSize)
      : sketch_(sketch), landmarks_(landmarks), layout_(layout), pane_(pane), size_(letterSize) {}

  void draw(const PlacedMark& placed) {
    const Mark& mark = *placed.mark;
    const Pen pen{mark.color, mark.width * size_ / usualLetterSize, !mark.onTop, mark.dashed};
    const std::vector<glm::vec3>& at = placed.points;
    switch (mark.type) {
      case MarkType::Point:
        sketch_.dot(at[0], edgeOf(pen));
        sketch_.dot(at[0], pen);
        return wishFor(placed, at[0], at[0]);
      case MarkType::Arrow:
        if (!mark.dashed) sketch_.arrow(at[0], at[1], edgeOf(pen));
        sketch_.arrow(at[0], at[1], pen);
        keepClear(at[0], at[1]);
        return wishFor(placed, at[0], at[1]);
      case MarkType::Line:
      case MarkType::Trail:
        return drawLine(placed, pen);
      case MarkType::Angle:
        return drawAngle(placed, pen);
      case MarkType::Label:
        return drawLabel(placed);
      case MarkType::Grid:
        return drawGrid(mark, pen);
      case MarkType::Frustum:
        if (mark.of != pane_.name) sketchFrustum(sketch_, layout_.find(mark.of)->viewport, pen);
        return;
    }
  }

  // Each label goes on whichever side of its anchor is clear, and nearest to the one that it wants.
  void placeLabels() {
    for (const auto& [placed, anchor, way] : wishes_) {
      const std::string text = textOf(*placed);
      const glm::vec2 half = size_ * glm::vec2(letterWidth / 2 * lettersIn(text) + 0.1F, 0.55F);
      glm::vec2 best = anchor;
      int fewest = std::numeric_limits<int>::max();
      const bool isAngle = placed->mark->type == MarkType::Angle;
      for (int attempt = 0; attempt < 8; ++attempt) {
        // An angle's label must stay between its sides, so it moves outwards and not round.
        const int eighths = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
        const glm::vec2 turned =
            transformDirection(rotation(isAngle ? 0 : 45.0F * static_cast<float>(eighths)), way);
        const float gap = size_ * (isAngle ? 0.2F + 0.4F * static_cast<float>(attempt) : 0.85F);
        const glm::vec2 middle =
            anchor + turned * gap + glm::clamp(1.4F * turned, -1.0F, 1.0F) * half;
        const int clashes = clashesAt(middle, half);
        if (clashes < fewest) std::tie(best, fewest) = std::pair(middle, clashes);
        if (fewest == 0) break;
      }
      for (const float side : {-1.0F, 0.0F, 1.0F})
        taken_.push_back(best + glm::vec2(side * half.x, 0));
      sketch_.annotate(
          {Annotation::Style::Label, best, text, opaque(placed->mark->color), 0, size_});
    }
  }

 private:
  static Color opaque(Color color) { return {glm::vec3(color), 1}; }

  // A rim in the background's colour keeps a mark legible over a surface of its own colour.
  Pen edgeOf(const Pen& pen) const {
    return {{glm::vec3(pane_.background), pen.width > 0 ? 0.55F * pen.color.a : 0},
            pen.width + 2,
            pen.hideable};
  }

  std::string textOf(const PlacedMark& placed) const {
    const Mark& mark = *placed.mark;
    if (!mark.showsValue) return mark.label;
    const std::string value = placed.value(!lookAtOf(pane_.viewport.camera()));
    return mark.label.empty() ? value : mark.label + " = " + value;
  }

  void wishFor(const PlacedMark& placed, glm::vec3 from, glm::vec3 to) {
    const std::optional<glm::vec2> anchor = sketch_.pixelOf(to);
    if (!anchor) return;
    taken_.push_back(*anchor);
    if (placed.mark->label.empty() && !placed.mark->showsValue) return;
    const glm::vec2 along = *anchor - sketch_.pixelOf(from).value_or(*anchor);
    wishes_.push_back(
        {&placed, *anchor, glm::normalize(glm::length(along) > 1 ? along : glm::vec2(1, -1))});
  }

  // Notes pixels along a stroke, for labels to keep off.
  void keepClear(glm::vec3 from, glm::vec3 to) {
    constexpr std::size_t mostNoted = 4000;
    const std::optional<glm::vec2> start = sketch_.pixelOf(from);
    const std::optional<glm::vec2> end = sketch_.pixelOf(to);
    if (!start || !end || taken_.size() > mostNoted) return;
    const int steps =
        1 + static_cast<int>(std::min(200.0F, glm::distance(*start, *end) / (0.6F * size_)));
    for (int i = 0; i <= steps; ++i)
      taken_.push_back(glm::mix(*start, *end, static_cast<float>(i) / static_cast<float>(steps)));
  }

  int clashesAt(glm::vec2 middle, glm::vec2 half) const {
    const Viewport& viewport = pane_.viewport;
    int clashes = viewport.contains(middle - half) && viewport.contains(middle + half) ? 0 : 100;
    for (const glm::vec2 pixel : taken_)
      clashes += glm::all(glm::lessThan(glm::abs(pixel - middle), half + 0.2F * size_)) ? 1 : 0;
    return clashes;
  }

  void drawLine(const PlacedMark& placed, const Pen& pen) {
    const std::vector<glm::vec3>& at = placed.points;
    const bool isTrail = placed.mark->type == MarkType::Trail;
    for (std::size_t i = 0; i < at.size(); ++i) {
      // A trail has a bead at each tenth of the way, which shows how evenly it is travelled.
      if (isTrail && i % (at.size() / 10) == 0)
        sketch_.dot(at[i], {pen.color, 3.5F * pen.width, pen.hideable});
      if (!pen.dashed && pen.color.a == 1) sketch_.dot(at[i], pen);
      if (i + 1 == at.size() && !placed.mark->closed) break;
      sketch_.line(at[i], at[(i + 1) % at.size()], pen);
      keepClear(at[i], at[(i + 1) % at.size()]);
    }
    const glm::vec3 middle = (at[at.size() / 2 - 1] + at[at.size() / 2]) / 2.0F;
    wishFor(placed, middle, middle);
  }

  void drawAngle(const PlacedMark& placed, const Pen& pen) {
    if (!placed.hasBothSides()) return;
    const glm::vec3 corner = placed.points[0];
    const glm::vec3 first = placed.points[1] - corner;
    // The two sides of a straight angle do not say which way round it goes.
    const glm::vec3 axis = placed.points[3] != corner
                               ? placed.points[3] - corner
                               : glm::vec3(glm::transpose(pane_.viewport.eyeFromWorld())[2]);
    const glm::vec3 across =
        unit(placed.cosine() < -0.99999F ? glm::cross(axis, first)
                                         : placed.points[2] - corner - placed.cosine() * first);
    // A right angle is marked by a square.
    const bool isRight = std::abs(placed.cosine()) < 0.004F;
    const int pieces = isRight ? 2 : 24;
    const auto rim = [&](int piece) {
      const float angle =
          glm::radians(placed.degrees()) * static_cast<float>(piece) / static_cast<float>(pieces);
      const float radius = *placed.mark->length * (isRight && piece != 1 ? 0.7071F : 1);
      return corner + radius * (std::cos(angle) * first + std::sin(angle) * across);
    };
    for (int piece = 0; piece < pieces; ++piece) {
      sketch_.fill(corner, rim(piece), rim(piece + 1),
                   {pen.color * Color(1, 1, 1, 0.25F), 1, pen.hideable});
      sketch_.line(rim(piece), rim(piece + 1), pen);
    }
    wishFor(placed, corner, rim(pieces / 2));
  }

  void drawLabel(const PlacedMark& placed) {
    const Color color = opaque(placed.mark->color);
    if (placed.points.empty()) {
      // One that is for no camera in particular is said once.
      if (placed.mark->seenBy.empty() && &pane_ != layout_.cameras.data()) return;
      // Captions go down from the top left, under the camera's own.
      const float room = (pane_.viewport.size().x / size_ - 1.4F) / letterWidth;
      for (const std::string& text : wrapped(placed.mark->label, room)) {
        const auto line = static_cast<float>(captions_++ + (pane_.caption.empty() ? 0 : 1));
        sketch_.annotate({Annotation::Style::Caption,
                          pane_.viewport.corner() + size_ * glm::vec2(0.7F, 1.1F + 1.4F * line),
                          text, color, 0, size_});
      }
    } else if (const std::optional<glm::vec2> pixel = sketch_.pixelOf(placed.points[0])) {
      taken_.push_back(*pixel);
      sketch_.annotate({Annotation::Style::Label, *pixel, placed.mark->label, color, 0, size_});
    }
  }

  void drawGrid(const Mark& mark, const Pen& pen) {
    const glm::mat4 worldFromGrid = landmarks_.worldFrom(mark.in);
    const glm::vec3 low = glm::min(mark.at->numbers, mark.terms[0].numbers);
    const glm::vec3 high = glm::max(mark.at->numbers, mark.terms[0].numbers);
    for (int axis = 0; axis < 3; ++axis) {
      const int squares = static_cast<int>((high[axis] - low[axis]) / *mark.length + 0.001F);
      for (int i = 0; high[axis] > low[axis] && i <= squares; ++i) {
        glm::vec3 from = low;
        glm::vec3 to = high;
        from[axis] = to[axis] = low[axis] + *mark.length * static_cast<float>(i);
        sketch_.line(projectPoint(worldFromGrid, from), projectPoint(worldFromGrid, to), pen);
      }
    }
    if (!mark.of.empty()) drawSamples(*landmarks_.objectNamed(mark.of), low, high, pen);
  }

  // A bright dot for each sample that a triangle covers, and a faint one for the rest.
  void drawSamples(const Placement& object, glm::vec2 low, glm::vec2 high, const Pen& pen) {
    const Mesh& mesh = *object.object->mesh;
    const pipeline::CoarseGrid grid(*mesh.rasterisedFrom, mesh.samples);
    const std::span<const glm::vec2> places = pipeline::samplePlaces(mesh.samples);
    Region{low, high - low}.forEachPixel([&](glm::ivec2 pixel) {
      for (int sample = 0; sample < mesh.samples; ++sample) {
        const glm::vec3 place =
            transformPoint(object.worldFromModel, {glm::vec2(pixel) + places[sample], 0});
        const bool isCovered = grid.triangleAt(pixel, sample).has_value();
        sketch_.dot(place, {inkOn(pane_.background, isCovered ? 1 : 0.3F),
                            (isCovered ? 5 : 3.5F) * pen.width});
      }
    });
  }

  Sketch& sketch_;
  const Landmarks& landmarks_;
  const Layout& layout_;
  const Pane& pane_;
  float size_;
  int captions_ = 0;
  std::vector<Wish> wishes_;
  std::vector<glm::vec2> taken_;
};

}  // namespace

float letterSizeFor(glm::vec2 picture) {
  return std::clamp(std::sqrt(picture.x * picture.y) / 36, 14.0F, 32.0F);
}

void sketchMarks(Sketch& sketch, const Landmarks& landmarks, const Layout& layout, const Pane& pane,
                 float letterSize) {
  MarkSketcher sketcher(sketch, landmarks, layout, pane, letterSize);
  for (const PlacedMark& each : landmarks.marks()) {
    if (each.mark->visible && pane.isAmong(each.mark->seenBy)) sketcher.draw(each);
  }
  sketcher.placeLabels();
}

}  // namespace glassbox
