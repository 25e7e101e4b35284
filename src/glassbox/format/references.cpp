#include "glassbox/format/references.h"

#include <algorithm>

#include <functional>
#include "glassbox/format/reading.h"
#include "glassbox/scene/layout.h"

namespace glassbox {
namespace {

bool isListed(const std::vector<std::string_view>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::optional<glm::vec3> pointIn(const Json& json) {
  const Json::List& items = json.items();
  const bool isPoint = (items.size() == 2 || items.size() == 3) &&
                       std::all_of(items.begin(), items.end(), std::mem_fn(&Json::isNumber));
  if (!isPoint) return std::nullopt;
  glm::vec3 point(0);
  for (int i = 0; i < std::ssize(items); ++i)
    point[i] = static_cast<float>(std::clamp(items[i].number(), -largestNumber, largestNumber));
  return point;
}

}  // namespace

void listObjectNames(const std::vector<Object>& objects, std::vector<std::string_view>& names) {
  for (const Object& object : objects) {
    names.push_back(object.name);
    listObjectNames(object.children, names);
  }
}

std::vector<std::string_view> References::cameraNames(bool withPasses) const {
  std::vector<std::string_view> names;
  for (const SideCamera& each : scene_.cameras) names.push_back(each.name);
  if (names.empty()) names.push_back(ownCameraName);
  if (scene_.outside) names.push_back(outsideCameraName);
  for (std::size_t i = 0; withPasses && i < scene_.passes.size(); ++i)
    names.push_back(scene_.passes[i].name);
  return names;
}

std::vector<std::string_view> References::otherPlaceNames() const {
  std::vector<std::string_view> names = cameraNames(true);
  for (const Mark& mark : scene_.marks) {
    if (mark.at || !mark.terms.empty()) names.push_back(mark.name);
  }
  for (std::size_t i = 0; scene_.lights && i < scene_.lights->size(); ++i)
    names.push_back((*scene_.lights)[i].name);
  return names;
}

bool References::isObject(std::string_view name) const {
  if (++searches_ <= mostSearches) return findObject(scene_.objects, name) != nullptr;
  if (objects_.empty()) {
    std::vector<std::string_view> names;
    listObjectNames(scene_.objects, names);
    objects_.insert(names.begin(), names.end());
  }
  return objects_.contains(name);
}

const Json* References::valueOf(std::string_view dotted) const {
  if (++searches_ <= mostSearches) {
    const std::optional<Path> path = findPath(document_, dotted);
    return path ? &valueAt(document_, *path) : nullptr;
  }
  if (!paths_) paths_.emplace(document_);
  return paths_->find(dotted);
}

glm::vec3 References::numbers(const Field& field) const {
  if (!field) return glm::vec3(0);
  const std::string& text = field.json().text();
  const Json* value = text.empty() ? nullptr : valueOf(text);
  if (const auto point = pointIn(value != nullptr ? *value : field.json())) return *point;
  field.failExpecting(R"([x, y], [x, y, z], or the path to such a list, as in "camera.eye")");
  return glm::vec3(0);
}

Term References::term(const Field& field) const {
  const std::string& text = field.json().text();
  if (text.empty()) return {numbers(field)};
  std::vector<std::string_view> names = otherPlaceNames();
  if (isListed(names, text) || isObject(text)) return {glm::vec3(0), text};
  if (text.find('.') != std::string::npos) return {numbers(field)};
  listObjectNames(scene_.objects, names);
  failUnknown(field, "No object, light, camera or earlier mark", names);
  return {};
}

Term References::place(const Field& field) const {
  Term found = term(field);
  const Light* light = findLight(scene_, found.name);
  if (light != nullptr && light->type == Light::Type::Directional) {
    field.fail(quoted(light->name) + R"( is a directional light, so it has no place. )"
                                     R"(An arrow can point "towards" it.)");
  }
  return found;
}

std::string References::frame(const Field& field) const {
  std::string name = field.text();
  if (name.empty()) return name;
  std::vector<std::string_view> names = cameraNames(true);
  if (name.ends_with(".ndc") && isListed(names, name.substr(0, name.size() - 4))) return name;
  if (isListed(names, name) || isObject(name)) return name;
  listObjectNames(scene_.objects, names);
  failUnknown(field, "No object or camera", names);
  return name;
}

std::string References::camera(const Field& field, bool orPass) const {
  const std::vector<std::string_view> names = cameraNames(orPass);
  std::string name = field.text();
  if (field.json().isText() && !isListed(names, name))
    field.fail("No camera is named " + quoted(name) + "." + suggestion(name, names));
  return name;
}

std::vector<std::string> References::cameras(const Field& field) const {
  std::vector<std::string> names;
  for (const Field& each : field.oneOrMore()) names.push_back(camera(each, false));
  return names;
}

Color References::color(const Field& field, Color fallback) const {
  const std::optional<Color> shared =
      field.json().isText() ? colorNamed(scene_, field.json().text()) : std::nullopt;
  return shared ? *shared : field.color(fallback);
}

const Object* References::object(const Field& field) const {
  const Object* found = findObject(scene_.objects, field.text());
  if (found != nullptr || !field) return found;
  std::vector<std::string_view> names;
  listObjectNames(scene_.objects, names);
  failUnknown(field, "No object", names);
  return nullptr;
}

const Mark* References::mark(const Field& field) const {
  const std::string name = field.text();
  std::vector<std::string_view> names;
  for (const Mark& each : scene_.marks) {
    if (each.name == name) return &each;
    names.push_back(each.name);
  }
  if (field) failUnknown(field, "No mark", names);
  return nullptr;
}

}  // namespace glassbox
