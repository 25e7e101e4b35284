#include "glassbox/format/read_exercise.h"

#include <algorithm>

#include <set>
#include "glassbox/base/json_reader.h"
#include "glassbox/base/text.h"
#include "glassbox/format/lesson.h"
#include "glassbox/format/lesson_text.h"
#include "glassbox/format/read_material.h"
#include "glassbox/format/read_scene.h"

namespace glassbox {
namespace {

constexpr int mostEntries = 100;

// A value from another file has its faults reported where that file is named.
Json placedAt(const Json& value, int offset) {
  Json::Members members;
  for (const Member& each : value.members())
    members.push_back({each.key, placedAt(each.value, offset), offset});
  Json::List items;
  for (const Json& item : value.items()) items.push_back(placedAt(item, offset));
  if (value.isObject()) return Json(std::move(members)).at(offset);
  return (value.isList() ? Json(std::move(items)) : value).at(offset);
}

Json exerciseInFile(const Field& name, FileSource& files) {
  const std::string text = loadedOrReported(name, files.text(name.text()));
  if (!files.text(name.text())) return {};
  Report report("", text);
  const Json read = readJson(text, report).value_or(Json());
  for (const Diagnostic& each : report.diagnostics())
    name.fail("In " + quoted(name.text()) + ", line " + grouped(each.line) + ": " + each.message);
  return placedAt(read, name.json().offset);
}

Json readPatch(const Field& field) {
  if (field && !field.json().isObject()) field.failExpecting("scene keys, in { }");
  return field.json().isObject() ? field.json() : Json(Json::Members());
}

Mistake readMistake(const Field& field) {
  Fields fields(field, "a mistake");
  const Field replace = fields["replace"];
  for (const auto& [from, to] : replace.entries()) to.lines();
  return {fields.required("name").text(), fields.required("message").lines(),
          readPatch(replace ? fields["answer"] : fields.required("answer")), replace.json()};
}

NamedCheck readCheck(const Field& field) {
  Fields fields(field, "a check");
  const Field type = fields.required("type");
  NamedCheck check{type.choice(NamedCheck::typeNames, NamedCheck::Type::SamePicture)};
  check.name = fields["name"].text(type.text());
  check.message = fields["message"].lines();
  if (check.type >= NamedCheck::Type::FrontFaces) check.of = fields["of"].text();
  if (check.type == NamedCheck::Type::UsesMode)
    check.mode = fields.required("is").choice(modeNames, check.mode);
  if (check.type >= NamedCheck::Type::DrawCalls) {
    const Interval count = fields.required("count").interval({}, {0, 1e9});
    check.least = static_cast<int>(count.low);
    check.most = static_cast<int>(count.high);
  }
  return check;
}

void checkTry(const Field& field) {
  Fields fields(field, "a try");
  fields["time"].number(0, {0, 3600});
  fields["click"].vector(glm::vec2(0));
  for (const char* key : {"key", "press", "call", "says"}) fields[key].lines();
  if (field.json().with("says", {}).members().size() != 1)
    field.fail(R"(A try has just one of "time", "key", "click", "press" and "call".)");
}

// `path` leads to `node`. This calls `each` with the path of every shader and program below it.
template <typename Each>
void forEachCode(const Json& node, Path& path, const Each& each) {
  if (isCode(path)) return each(path);
  const auto enter = [&](const std::string& key, const Json& inner) {
    path.push_back(key);
    forEachCode(inner, path, each);
    path.pop_back();
  };
  for (const Member& member : node.members()) {
    if (isAmong(member.key, "shaders vertex fragment program objects children passes"))
      enter(member.key, member.value);
  }
  for (std::size_t i = 0; i < node.items().size(); ++i) enter(std::to_string(i), node.items()[i]);
}

void findChanges(const Json& before, const Json& now, const Path& path, std::vector<Path>& found) {
  const auto below = [&path](std::initializer_list<std::string> keys) {
    Path longer = path;
    longer.insert(longer.end(), keys);
    return longer;
  };
  const Json patch = difference(before, now);
  for (const auto& [key, change, offset] : patch.members()) {
    const Json::List& items = now[key].items();
    if (key == "shaders" && change.isObject()) {
      for (const Member& stage : change.members()) found.push_back(below({key, stage.key}));
    } else if (isAmong(key, "objects children bodies satellites systems passes")) {
      for (std::size_t i = 0; i < items.size(); ++i) {
        const Json::List& olds = before[key].items();
        const auto old = std::find_if(olds.begin(), olds.end(), [&](const Json& each) {
          return each["name"] == items[i]["name"];
        });
        const Path place = below({key, std::to_string(i)});
        if (old == olds.end()) found.push_back(place);
        if (old != olds.end()) findChanges(*old, items[i], place, found);
      }
    } else if (const Path place = path.empty() ? Path{key} : path;
               std::count(found.begin(), found.end(), place) == 0) {
      found.push_back(place);
    }
  }
}

}  // namespace

Exercise readExercise(const Field& field, FileSource& files) {
  Exercise exercise;
  exercise.written = field.json().isText() ? exerciseInFile(field, files) : field.json();
  Fields fields({exercise.written, "exercise", field.report()}, "an exercise");
  exercise.task = readMarkdown(fields.required("task"), files);
  for (const Field& hint : fields["hints"].itemsUpTo(mostEntries))
    exercise.hints.push_back(hint.lines());
  exercise.solution = readPatch(fields.required("solution"));
  for (const Field& each : fields["mistakes"].itemsUpTo(mostEntries))
    exercise.mistakes.push_back(readMistake(each));
  for (const Field& each : fields["checks"].itemsUpTo(mostEntries))
    exercise.checks.push_back(readCheck(each));
  for (const Field& each : fields["tries"].itemsUpTo(mostEntries)) {
    checkTry(each);
    exercise.tries.push_back(each.json());
  }
  return exercise;
}

Json withMistake(const Json& solved, const Mistake& mistake, FileSource& files, Report& report) {
  Json scene = documentAfter(solved, mistake.answer, report);
  for (const Member& change : mistake.replace.members()) {
    // Several objects may name one shader, and it counts once.
    std::set<std::string> holders;
    bool isRepeated = false;
    Path top;
    forEachCode(Json(scene), top, [&](const Path& path) {
      std::string code = codeAt(scene, path, files);
      std::erase(code, '\r');
      const std::size_t at = code.find(change.key);
      if (at == std::string::npos) return;
      holders.insert(code);
      isRepeated |= code.rfind(change.key) != at || holders.size() > 1;
      code.replace(at, change.key.size(), Field(change.value, "", report).lines());
      scene = replacedAt(scene, path, code + "\n");
    });
    if (holders.empty() || isRepeated) {
      report.error(
          change.keyOffset,
          quoted(change.key) + (holders.empty() ? " is nowhere in the solution's code."
                                                : " is in the solution's code more than once."));
    }
  }
  return scene;
}

std::vector<Path> changedPlaces(const Json& before, const Json& now) {
  std::vector<Path> found;
  findChanges(before, now, {}, found);
  return found;
}

bool isCode(const Path& path) {
  return path == Path{"program"} || (path.size() >= 2 && path[path.size() - 2] == "shaders");
}

std::string codeAt(const Json& scene, const Path& path, FileSource& files) {
  Report ignored("", "");
  const Field field(valueAt(scene, path), "", ignored);
  return path.size() == 1 ? readProgram(field, files).text
                          : readShaderSource(field, "", files).text;
}

}  // namespace glassbox
