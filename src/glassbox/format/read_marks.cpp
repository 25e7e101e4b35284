#include "glassbox/format/read_marks.h"

#include "glassbox/format/limits.h"
#include "glassbox/format/references.h"
#include "glassbox/pipeline/coarse_grid.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 8> markTypes{"point", "arrow", "line",    "angle",
                                                    "label", "grid",  "frustum", "trail"};
// In the order of Mark::Aim.
constexpr std::array<std::string_view, 8> aimKeys{"to",     "along",   "towards", "awayFrom",
                                                  "normal", "halfway", "reflect", "cross"};

std::vector<Term> readTwoTerms(const Field& field, const References& references) {
  const Json::List& items = field.json().items();
  if (items.size() == 2 && !items[0].isNumber())
    return {references.term(field.items()[0]), references.term(field.items()[1])};
  if (field) field.failExpecting(R"(two directions, such as ["n", [0, 1, 0]])");
  return {{}, {}};
}

void readArrow(const Field& whole, Fields& fields, const References& references, Mark& mark) {
  mark.at = references.place(fields["from"]);
  if (const Field length = fields["length"]) mark.length = length.real(1);
  int given = 0;
  for (std::size_t i = 0; i < aimKeys.size(); ++i) {
    const Field field = fields[aimKeys[i]];
    if (!field) continue;
    ++given;
    mark.aim = static_cast<Mark::Aim>(i);
    if (mark.aim >= Mark::Aim::Halfway) {
      mark.terms = readTwoTerms(field, references);
    } else {
      mark.terms = {mark.aim == Mark::Aim::Normal ? Term{references.numbers(field)}
                                                  : references.term(field)};
    }
  }
  if (mark.aim == Mark::Aim::Normal && mark.in.ends_with(".ndc"))
    whole.fail(R"(A "normal" cannot be "in" normalised device coordinates.)");
  if (given != 1) whole.fail("An arrow needs just one of " + alternatives(aimKeys) + ".");
}

void readLine(Fields& fields, const References& references, Mark& mark) {
  const Field through = fields.required("through");
  for (const Field& each : through.itemsUpTo(mostPlacesOfALine))
    mark.terms.push_back(references.place(each));
  if (through.json().isList() && through.json().items().size() < 2)
    through.failExpecting("a list of two places or more");
  mark.closed = fields["closed"].flag(false);
}

void readGrid(const Field& whole, Fields& fields, const References& references, Limit& sampled,
              Mark& mark) {
  mark.at = {references.numbers(fields.required("from"))};
  mark.terms = {{references.numbers(fields.required("to"))}};
  mark.length = fields["spacing"].real(1, positive);
  const glm::vec3 squares = glm::abs(mark.terms[0].numbers - mark.at->numbers) / *mark.length;
  if (squares.x * squares.y * squares.z > 0)
    whole.fail(R"(A grid is flat, so its "from" and "to" must have the same x, y or z.)");
  if (std::max({squares.x, squares.y, squares.z}) > mostGridSquares)
    whole.fail("A grid can have at most " + grouped(mostGridSquares) + " squares along a side.");
  const Field samples = fields["samples"];
  mark.of = samples.text();
  const Object* object = references.object(samples);
  if (object == nullptr) return;
  if (!object->mesh || !object->mesh->rasterisedFrom)
    samples.fail(quoted(mark.of) + R"( has no samples, since it has no mesh with "rasterise".)");
  const glm::vec2 furthest = glm::max(glm::abs(mark.at->numbers), glm::abs(mark.terms[0].numbers));
  if (std::max(furthest.x, furthest.y) > pipeline::CoarseGrid::reach) {
    return samples.fail(R"(A grid with "samples" must be within )" +
                        grouped(pipeline::CoarseGrid::reach) + " of 0.");
  }
  sampled.add(std::lround(squares.x * squares.y * *mark.length * *mark.length), samples);
}

void readTrail(Fields& fields, const References& references, Mark& mark) {
  const Field of = fields.required("of");
  mark.in = of.text();
  mark.at = {references.numbers(fields.required("at"))};
  const Object* object = references.object(of);
  if (object != nullptr && !object->turn)
    of.fail("A trail needs " + quoted(mark.in) + R"( to have a "rotation" with "from" and "to".)");
}

void readShapeOfMark(const Field& whole, Fields& fields, const References& references,
                     Limit& sampled, Mark& mark) {
  using Type = Mark::Type;
  if (mark.type < Type::Frustum) mark.in = references.frame(fields["in"]);
  switch (mark.type) {
    case Type::Point:
      mark.at = references.place(fields.required("at"));
      return;
    case Type::Arrow:
      return readArrow(whole, fields, references, mark);
    case Type::Line:
      return readLine(fields, references, mark);
    case Type::Angle:
      mark.at = references.place(fields["at"]);
      mark.terms = readTwoTerms(fields.required("between"), references);
      mark.terms.push_back(references.term(fields["about"]));
      mark.length = fields["radius"].real(0.3F, positive);
      return;
    case Type::Label:
      if (const Field at = fields["at"]) mark.at = references.place(at);
      return;
    case Type::Grid:
      return readGrid(whole, fields, references, sampled, mark);
    case Type::Frustum:
      mark.of = references.camera(fields.required("of"), true);
      return;
    case Type::Trail:
      return readTrail(fields, references, mark);
  }
}

Mark readMark(const Field& field, const References& references, Limit& sampled, Names& names) {
  using Type = Mark::Type;
  Fields fields(field, "a mark");
  Mark mark;
  const Field name = fields["name"];
  mark.name = names.claim(name, "Mark");
  const int type = fields.required("type").choice(markTypes, -1);
  if (type < 0) {
    fields.allowAnyKey();
    return mark;
  }
  mark.type = static_cast<Type>(type);
  readShapeOfMark(field, fields, references, sampled, mark);

  const bool isNamedInPicture =
      mark.type <= Type::Arrow || mark.type == Type::Label || mark.type == Type::Angle;
  mark.label = fields["label"].text(isNamedInPicture ? name.json().text() : "");
  if (mark.type <= Type::Angle && mark.type != Type::Line)
    mark.showsValue = fields["value"].flag(false);
  const Color ink = inkOn(references.scene().background, mark.type == Type::Grid ? 0.22F : 1);
  const bool isAxis = mark.name == "x" || mark.name == "y" || mark.name == "z";
  mark.color = references.color(fields["color"], isAxis ? axisColors.at(mark.name[0] - 'x') : ink);
  constexpr std::array<float, 8> usualWidths{9, 3, 2, 2, 1, 1, 1.5F, 2};
  mark.width = fields["width"].real(usualWidths.at(type), {0, 100});
  mark.dashed = fields["dashed"].flag(false);
  mark.onTop = fields["onTop"].flag(mark.type < Type::Grid);
  mark.visible = fields["visible"].flag(true);
  mark.seenBy = references.cameras(fields["seenBy"]);
  return mark;
}

}  // namespace

void readMarks(const Field& list, const Json& document, Names& names, Scene& scene) {
  const References references(document, scene);
  Limit sampled(mostSampledPixels, R"(pixels in grids that show "samples")");
  for (const Field& field : list.itemsUpTo(mostMarks))
    scene.marks.push_back(readMark(field, references, sampled, names));
}

}  // namespace glassbox
