#include "glassbox/diagnose/state_diagram.h"

#include <algorithm>

#include "glassbox/capture/sentences.h"

namespace glassbox::diagnose {
namespace {

// Notes what one call does to the picture.
struct Painting final : webgl::Listener {
  std::optional<webgl::DrawArguments> drawn;
  std::optional<Clear> cleared;

  void draw(const webgl::Call& /*call*/, const webgl::DrawArguments& arguments) override {
    drawn = arguments;
  }
  void clear(const webgl::Call& /*call*/, const Clear& values, bool /*isScissored*/) override {
    cleared = values;
  }
  void copy(Region /*from*/, const webgl::AttachmentPoint& /*to*/, glm::ivec2 /*at*/) override {}
  void readPixels() override {}
  void drawUnknown(const webgl::Call& /*call*/, const char* /*what*/) override {}
};

StateRow cellsOf(const StateBox& box) {
  StateRow all;
  for (const StateRow& row : box.rows) all.insert(all.end(), row.begin(), row.end());
  return all;
}

// A buffer's rows are only how it is laid out, so its numbers are compared in one run.
void markNumbers(StateBox& box, const StateBox& before) {
  const StateRow old = cellsOf(before);
  const auto size = [](const StateBox& each) { return each.note.substr(0, each.note.find(':')); };
  box.isChanged = size(box) != size(before);
  std::size_t i = 0;
  for (StateRow& row : box.rows) {
    for (StateCell& cell : row) {
      cell.isChanged = i < old.size() ? old[i].text != cell.text : box.isChanged;
      ++i;
    }
  }
}

void markRows(StateBox& box, const StateBox& before) {
  box.isChanged = box.note != before.note;
  for (StateRow& row : box.rows) {
    const auto old =
        std::find_if(before.rows.begin(), before.rows.end(),
                     [&](const StateRow& each) { return each[0].text == row[0].text; });
    for (std::size_t i = 0; i < row.size(); ++i)
      row[i].isChanged = old == before.rows.end() || (*old)[i].text != row[i].text;
  }
}

// False if nothing has changed.
bool markChanges(std::vector<StateBox>& boxes, const std::vector<StateBox>& before) {
  bool hasChanged = false;
  for (StateBox& box : boxes) {
    const auto old = std::find_if(before.begin(), before.end(),
                                  [&](const StateBox& each) { return each.title == box.title; });
    (box.kind == "buffer" ? markNumbers : markRows)(box, old != before.end() ? *old : StateBox());
    const StateRow cells = cellsOf(box);
    hasChanged |=
        box.isChanged || std::any_of(cells.begin(), cells.end(),
                                     [](const StateCell& each) { return each.isChanged; });
  }
  return hasChanged;
}

std::string wordsForDraw(const webgl::DrawArguments& draw) {
  const bool hasMode = draw.mode >= 0 && draw.mode < std::ssize(modeNames);
  return concatenated({"asks for ",
                       hasMode ? nameOf(static_cast<Mode>(draw.mode)) : "an unknown mode", " from ",
                       draw.indexType ? capture::counted(draw.count, "index", "indices")
                                      : capture::counted(draw.count, "vertex", "vertices"),
                       draw.indexType ? ", starting at byte " : ", starting at vertex ",
                       std::to_string(draw.first), ". It reads what is marked."});
}

std::string wordsForClear(const Clear& clear) {
  if (clear.color)
    return clear.depth ? "fills the picture with the clear colour, and resets its depths."
                       : "fills the picture with the clear colour.";
  return clear.depth ? "resets the picture's depths." : "leaves colours and depths as they are.";
}

std::string summaryOf(const webgl::Call& call, webgl::Reason refusal, const Painting& painting,
                      bool hasChanged) {
  if (refusal != nullptr && *refusal != '\0')
    return concatenated({"was refused, because ", refusal, "."});
  if (refusal != nullptr || call.wasRefused()) return "was refused by GL, and did nothing.";
  if (call.name == "resize") return "gave the canvas a new size, which wipes it.";
  if (painting.drawn) return wordsForDraw(*painting.drawn);
  if (painting.cleared) return wordsForClear(*painting.cleared);
  if (hasChanged) return "changed what is marked.";
  if (call.name.starts_with("delete")) return "deleted an object.";
  return call.name.starts_with("get") ? "only asks a question."
                                      : "changed nothing that is shown here.";
}

// "createVertexArrayOES" makes a "VertexArray".
std::string kindMadeBy(std::string_view call) {
  call.remove_prefix(std::string_view("create").size());
  if (call.ends_with("OES")) call.remove_suffix(3);
  return std::string(call);
}

}  // namespace

StateDiagram diagramAfter(const capture::CallHistory& history, int call) {
  webgl::Context context = history.freshContext();
  StateDiagram diagram;
  diagram.boxes = stateBoxes(context, {}, nullptr);
  std::map<std::string, int> counts;
  int place = -1;
  history.forEachCall([&](const webgl::CallKind& kind, const webgl::Call& each) {
    if (++place > call) return;
    const bool isShown = place == call;
    Painting painting;
    const std::vector<StateBox> before =
        isShown ? stateBoxes(context, diagram.objects, nullptr) : std::vector<StateBox>();
    context.listener = isShown ? &painting : nullptr;
    const webgl::Reason refusal = kind.carryOut(context, each);
    context.listener = nullptr;
    if (each.name.starts_with("create") && each.flag(0)) {
      const std::string made = kindMadeBy(each.name);
      diagram.objects[each.whole(0)] = {made + " " + std::to_string(++counts[made]),
                                        capture::lineOf(context.names, each.site)};
    }
    if (!isShown) return;
    diagram.call = each.name;
    diagram.isRefused = refusal != nullptr || each.wasRefused();
    const bool isDraw = painting.drawn && painting.drawn->first >= 0 && !diagram.isRefused;
    diagram.boxes = stateBoxes(context, diagram.objects, isDraw ? &*painting.drawn : nullptr);
    diagram.summary = summaryOf(each, refusal, painting, markChanges(diagram.boxes, before));
  });
  return diagram;
}

}  // namespace glassbox::diagnose
