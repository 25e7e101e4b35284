#include "glassbox/glsl/repair_notes.h"

#include <algorithm>
#include <utility>

#include "glassbox/base/text.h"
#include "glassbox/glsl/extensions.h"
#include "glassbox/glsl/implied_inputs.h"

namespace glassbox::glsl {
namespace {

constexpr std::string_view refusedThere = " Plain WebGL refuses it where it is.";
constexpr std::string_view wasTranslated =
    " The shader was translated to GLSL ES 3.00, which allows some code that plain WebGL 1 "
    "refuses.";

class NoteTaker {
 public:
  explicit NoteTaker(const Shader& shader) : shader_(shader), tree_(shader.tree) {}

  std::vector<Remark> notes;

  void version(const Shader& other) {
    const Directive& line = shader_.preprocessed.version;
    if (line.tokens.empty() && shader_.version == 300)
      note({},
           {"Added `#version 300 es`. Without it, plain WebGL reads a shader as GLSL ES 1.00."});
    // Blank lines and comments may come before `#version 100`, but not before `#version 300 es`.
    if (line.late || (shader_.says300() && line.tokens[0].line() > 1))
      note(line.tokens[0].span.begin, {"Moved `#version` to the first line.", refusedThere});
    if (shader_.version < other.version) {
      note({}, {"Translated this shader to GLSL ES 3.00, like the other. Plain WebGL would not "
                "link two versions."});
    }
  }

  void extensions() {
    for (const Directive& each : shader_.preprocessed.directives) {
      if (each.word(1) != "extension") continue;
      const Place place = each.tokens[0].span.begin;
      if (shader_.version == 300 && isAmong(each.word(2), webGl1Extensions) &&
          each.word(4) == "require") {
        note(place, {"Left out this `#extension`. GLSL ES 3.00 has it built in, and plain WebGL 2 "
                     "refuses a shader that requires it."});
      } else if (each.late && shader_.says300()) {
        note(place, {"Moved `#extension` above the code.", refusedThere});
      }
    }
    std::string_view translated = shader_.support.webGl2 ? wasTranslated : "";
    for (const ExtensionUse& use : extensionsUsed(shader_)) {
      note(use.place, {"Switched on `", use.name, "`. Plain WebGL 1 would need ",
                       use.requested ? "" : "an `#extension` line, and ", "`gl.getExtension(\"",
                       webGlNameOf(use.name), "\")`.", std::exchange(translated, "")});
    }
  }

  void precision() {
    for (NodeId id = 1; id < tree_.size() && !shader_.isVertex(); ++id) {
      const Node& node = tree_[id];
      if (node.kind == NodeKind::TypeName && node.type.base == Type::Base::Float &&
          node.precision == Precision::Unstated && tree_.token(id).line() > 0) {
        return note(
            {}, {"Added `precision highp float;` at the top. Plain WebGL refuses a fragment shader "
                 "whose floats have no precision."});
      }
    }
  }

  void impliedCode() {
    const std::vector<std::string_view> shadertoy = shadertoyInputs();
    for (const bool ofShadertoy : {false, true}) {
      std::string names;
      for (const NodeId each : tree_.globals("uniform attribute in")) {
        const bool listed = std::count(shadertoy.begin(), shadertoy.end(), tree_.text(each)) > 0;
        if (tree_.token(each).line() == 0 && listed == ofShadertoy)
          names += concatenated({names.empty() ? "`" : ", `", tree_.text(each), "`"});
      }
      if (names.empty()) continue;
      const bool translated = !ofShadertoy && shader_.version == 100 && shader_.support.webGl2;
      note({}, {"Declared ", names, ", as ", ofShadertoy ? "Shadertoy" : "three.js",
                " does. Plain WebGL would not.", translated ? wasTranslated : ""});
    }
    if (shader_.isShadertoy)
      note({},
           {"Added a `main` that calls `mainImage`, as Shadertoy does. Plain WebGL would not."});
  }

  void pastedSpace() {
    if (const std::optional<Place> place = shader_.preprocessed.pastedSpace) {
      note(*place, {"Read a no-break or other unusual space as a plain one. Plain WebGL would take "
                    "it for a stray character."});
    }
  }

 private:
  void note(Place place, std::initializer_list<std::string_view> message) {
    notes.push_back({place, concatenated(message)});
  }

  const Shader& shader_;
  const SyntaxTree& tree_;
};

}  // namespace

std::vector<Remark> repairNotes(const Shader& shader, const Shader& other) {
  NoteTaker taker(shader);
  taker.version(other);
  taker.extensions();
  taker.precision();
  taker.impliedCode();
  taker.pastedSpace();
  return std::move(taker.notes);
}

Remark precisionNote(const SyntaxTree& fragment, NodeId variable) {
  return {fragment.token(variable).span.begin,
          concatenated({"Made `", fragment.text(variable),
                        "` highp in both shaders. Its precision differs between them, and plain "
                        "WebGL refuses that if both use it."})};
}

}  // namespace glassbox::glsl
