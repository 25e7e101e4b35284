#include "glassbox/wasm/engine/tree_questions.h"

#include <algorithm>

#include "glassbox/base/json_numbers.h"
#include "glassbox/scene/walk_trace.h"
#include "glassbox/wasm/engine/enum_names.h"

namespace glassbox {
namespace {

TreeNode rootOf(View& view) {
  const std::vector<Object>& objects = view.scene().objects;
  return objects.empty() ? TreeNode(view.mobile().root()) : TreeNode(objects);
}

JsonObject named(const TreeNode& node) {
  JsonObject object;
  object.add("name", node.name()).add("object", node.objectName()).add("size", node.childCount());
  return object;
}

}  // namespace

Json describeNode(const Request& question) {
  View& view = question.view;
  const std::vector<Placement>& placements = view.placements();
  TreeNode at = rootOf(view);
  glm::mat4 worldFromLocal(1);
  Json::List stack;
  const Json::List& path = question["path"].items();
  for (std::size_t level = 0;; ++level) {
    const glm::mat4 local = at.parentFromLocal(placements);
    worldFromLocal = worldFromLocal * local;
    stack.push_back(named(at).add("local", numbers(local)).add("world", numbers(worldFromLocal)));
    if (level == path.size()) break;
    const int index = whole(path[level]);
    if (index < 0 || index >= at.childCount()) return {};
    at = at.child(index);
  }
  Json::List children;
  const int from = std::max(question.whole("from"), 0);
  for (int i = from; i < std::min(at.childCount(), from + question.whole("count")); ++i)
    children.push_back(named(at.child(i)));
  return JsonObject().add("stack", std::move(stack)).add("children", std::move(children));
}

Json describeWalk(const Request& question) {
  View& view = question.view;
  const std::vector<WalkMove> all = traceWalk(rootOf(view));
  const int count = static_cast<int>(all.size());
  const int wanted = question.whole("move");
  const auto done = std::span(all).first(wanted >= 1 && wanted <= count ? wanted : 1);
  return JsonObject()
      .add("moves", count)
      .add("kind", nameOf(done.back().kind))
      .add("path", wholes(pathAfter(done)));
}

Json selectNode(const Request& question) {
  View& view = question.view;
  if (question["object"].isText()) {
    view.selected = question["object"].text();
    view.selectedVertex.reset();
  }
  TreePath path;
  return !view.selected.empty() && findPath(rootOf(view), view.selected, path) ? wholes(path)
                                                                               : Json();
}

}  // namespace glassbox
