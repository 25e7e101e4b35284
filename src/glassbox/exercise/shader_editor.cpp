#include "glassbox/exercise/shader_editor.h"

#include <algorithm>

#include <map>
#include "glassbox/base/text.h"

namespace glassbox::exercise {

using glsl::absent;
using glsl::NodeKind;

ShaderEditor::ShaderEditor(std::string text, Origin stage)
    : text_(std::move(text)), shader_(glsl::readShader(text_, stage)) {
  for (const std::string_view line : splitLines(text_))
    lineStarts_.push_back(line.data() - text_.data());
}

std::size_t ShaderEditor::offsetOf(glsl::Place place) const {
  if (place.line < 1 || place.line > std::ssize(lineStarts_)) return text_.size();
  std::size_t at = lineStarts_[place.line - 1];
  for (int column = 1; column < place.column && at < text_.size(); ++column) {
    for (++at; at < text_.size() && isContinuationByte(text_[at]);) ++at;
  }
  return at;
}

std::string ShaderEditor::textOf(NodeId id) const {
  const glsl::Span span = tree().span(id);
  const std::size_t begin = offsetOf(span.begin);
  return text_.substr(begin, std::max(offsetOf(span.end), begin) - begin);
}

std::string ShaderEditor::with(std::vector<Edit> edits) const {
  std::map<std::size_t, std::pair<std::size_t, std::string>> byStart;
  for (Edit& edit : edits) {
    const glsl::Span span = tree().span(edit.node);
    auto& longest = byStart[offsetOf(span.begin)];
    if (offsetOf(span.end) > longest.first) longest = {offsetOf(span.end), std::move(edit.text)};
  }
  std::string changed;
  std::size_t done = 0;
  for (const auto& [begin, edit] : byStart) {
    if (begin < done) continue;
    changed.append(text_, done, begin - done).append(edit.second);
    done = edit.first;
  }
  return changed.append(text_, std::min(done, text_.size()));
}

std::string_view ShaderEditor::calleeOf(NodeId id) const {
  const NodeId callee = tree()[id].kind == NodeKind::Call ? tree().child(id, 0) : absent;
  return tree().isUndeclared(callee) ? tree().text(callee) : "";
}

NodeId ShaderEditor::parentOf(NodeId id) const {
  do {
    id = tree()[id].parent;
  } while (tree()[id].kind == NodeKind::Grouping);
  return id;
}

NodeId ShaderEditor::variableGiven(NodeId id) const {
  const NodeId parent = tree()[id].parent;
  if (tree().child(parent, 1) != id) return absent;
  if (tree()[parent].kind == NodeKind::Variable) return parent;
  const NodeId target = tree().child(parent, 0);
  const bool isAssigned =
      tree()[parent].kind == NodeKind::Assignment && tree().token(parent).is("=");
  return isAssigned && tree()[target].kind == NodeKind::Name ? target : absent;
}

bool ShaderEditor::isRead(NodeId id) const {
  const NodeKind kind = tree()[id].kind;
  if (kind < NodeKind::Literal || kind > NodeKind::Conditional || kind == NodeKind::Assignment)
    return false;
  // What is written to may be a part of a variable, as in `color.rgb`.
  NodeId parent = tree()[id].parent;
  while ((tree()[parent].kind == NodeKind::Field || tree()[parent].kind == NodeKind::Index) &&
         tree().child(parent, 0) == id)
    parent = tree()[id = parent].parent;
  const bool isFirst = tree().child(parent, 0) == id;
  return !isFirst ||
         (tree()[parent].kind != NodeKind::Assignment && tree()[parent].kind != NodeKind::Call);
}

}  // namespace glassbox::exercise
