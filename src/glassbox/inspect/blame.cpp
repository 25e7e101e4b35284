#include "glassbox/inspect/blame.h"

#include <cmath>

#include "glassbox/base/text.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {
namespace {

std::string placeOf(const glsl::Executable& code, glsl::NodeId node) {
  return concatenated({"line ", std::to_string(lineOf(code, node)), " of the ",
                       code.shader.isVertex() ? "vertex" : "fragment", " shader"});
}

// Such as "`p.x` is −0.3".
std::string inputIs(const glsl::Variable& variable, const Origin& origin) {
  const glsl::ValueType& type = variable.type;
  const bool isVector = type.isNumeric() && !type.isMatrix() && type.rows > 1;
  return concatenated({"`", variable.name, isVector ? "." : "",
                       isVector ? std::string_view("xyzw").substr(origin.component, 1) : "",
                       isVector || type.size() == 1 ? "` is " : "` holds ", brief(origin.value)});
}

// A clause such as "`dot(n, l)` is −0.3, on line 4 of the fragment shader".
std::string causeOf(const glsl::Executable& code, const Origin& origin) {
  const std::string value = brief(origin.value);
  const bool hasPlace = lineOf(code, origin.node) > 0;
  const std::string place = hasPlace ? ", on " + placeOf(code, origin.node) : "";
  if (origin.kind == Origin::Kind::Unset || origin.kind == Origin::Kind::Input) {
    const glsl::Variable& variable = code.variables[origin.variable];
    if (origin.kind == Origin::Kind::Unset)
      return concatenated({"`", variable.name, "` has been given no value", place});
    const char* kind = variable.isBuiltin()                         ? ""
                       : variable.storage == glsl::Storage::Uniform ? "the uniform "
                       : code.shader.isVertex()                     ? "the attribute "
                                                                    : "the varying ";
    return concatenated({kind, inputIs(variable, origin), place});
  }
  if (!hasPlace) return "";
  const std::string text = codeOf(code, origin.node);
  if (origin.kind == Origin::Kind::Constant)
    return concatenated({text, " has a constant ", value, place});
  if (!std::isfinite(origin.value)) return concatenated({text, " gives ", value, place});
  if (origin.op == glsl::Op::Texture)
    return concatenated({text, " reads 0 from its texture", place});
  if (origin.op == glsl::Op::IntDivide || origin.op == glsl::Op::UintDivide)
    return concatenated({text, " divides whole numbers", place, ", and so drops the fraction"});
  const glsl::SyntaxTree& tree = code.tree();
  const bool isDot = tree[origin.node].kind == glsl::NodeKind::Call &&
                     tree.text(tree.child(origin.node, 0)) == "dot";
  return concatenated(
      {text, " gives ", value, place,
       isDot && origin.value < 0 ? ": the two vectors are more than 90° apart" : ""});
}

Blame blameOn(const glsl::Executable& code, const Origin& origin, std::string_view lead) {
  const std::string cause = causeOf(code, origin);
  if (cause.empty()) return {};
  return {concatenated({lead, cause, "."}), lineOf(code, origin.node), code.shader.isVertex(), 0,
          origin.moment};
}

// Of the result's numbers that are at fault, the one whose origin says most. Null if all is well.
const Origin* culprit(const Trace& trace, bool blamesBlack) {
  const auto [first, size] = trace.output();
  const Origin* best = nullptr;
  const auto rank = [](const Origin& origin) {
    return (origin.product != glsl::absent ? 2 : 0) +
           (origin.kind != Origin::Kind::Constant ? 1 : 0);
  };
  for (int i = 0; i < size; ++i) {
    if (!std::isfinite(trace.result[i])) return &trace.origins[first + i];
  }
  for (int i = 0; i < std::min(size, 3); ++i) {
    if (!blamesBlack || trace.result[i] > 0) return nullptr;
    if (best == nullptr || rank(trace.origins[first + i]) > rank(*best))
      best = &trace.origins[first + i];
  }
  return best;
}

}  // namespace

Blame blameColor(Frame& frame, const Fragment& fragment, const Trace& trace) {
  const Origin* origin = trace.isDiscarded || trace.lacksResult() ? nullptr : culprit(trace, true);
  if (origin == nullptr) return {};
  const glsl::Executable& code = *trace.code;
  const bool isBlack = isFinite(trace.result);
  std::string lead = isBlack ? "The colour is 0 because " : "It starts where ";
  if (isBlack && origin->product != origin->node && lineOf(code, origin->product) > 0) {
    lead = concatenated({"The colour goes to 0 on line ",
                         std::to_string(lineOf(code, origin->product)), ", in ",
                         codeOf(code, origin->product), ", because "});
  }

  const glsl::Variable* input =
      origin->kind == Origin::Kind::Input ? &code.variables[origin->variable] : nullptr;
  const glsl::Variable* output = input != nullptr && input->storage == glsl::Storage::Input
                                     ? trace.program->vertex.code.global(input->name)
                                     : nullptr;
  if (output == nullptr || origin->component >= output->type.size())
    return blameOn(code, *origin, lead);

  // The fault is the vertex shader's if any corner is not finite, or if every corner is dark.
  Blame found;
  for (int corner = 0; corner < cornersPerPrimitive(frame.list.draws[fragment.draw].range.mode);
       ++corner) {
    const Invocation run(frame,
                         VertexPlace{fragment.draw, fragment.instance, fragment.vertices[corner]});
    const Trace vertex = record(run);
    const glsl::Register at = output->first + origin->component;
    const double value = run.number(at, output->type.base);
    if (std::isfinite(origin->value) && value > 0) return blameOn(code, *origin, lead);
    if (!found.message.empty() || std::isfinite(value) != std::isfinite(origin->value)) continue;
    const std::string through =
        concatenated({"the varying ", inputIs(*input, *origin), ". That is because "});
    found = blameOn(*vertex.code, vertex.origins[at], isBlack ? lead + through : lead);
    found.corner = corner;
  }
  return found.message.empty() ? blameOn(code, *origin, lead) : found;
}

Blame blamePosition(const Trace& trace) {
  const Origin* origin = culprit(trace, false);
  return origin == nullptr ? Blame() : blameOn(*trace.code, *origin, "It starts where ");
}

}  // namespace glassbox::inspect
