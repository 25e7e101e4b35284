#include "glassbox/exercise/transform_mutants.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <set>

#include "glassbox/base/text.h"
#include "glassbox/format/read_exercise.h"
#include "glassbox/format/read_pose.h"

namespace glassbox::exercise {
namespace {

constexpr std::size_t mostMutants = 600;

// Empty unless it is a number, or a short list of them.
std::vector<double> numbersIn(const Json& value) {
  if (value.isNumber()) return {value.number()};
  std::vector<double> numbers;
  for (const Json& item : value.items()) {
    if (!item.isNumber() || numbers.size() == 16) return {};
    numbers.push_back(item.number());
  }
  return numbers;
}

// With `only` below 0, every number is scaled.
Json scaled(const Json& value, double factor, int only = -1) {
  if (value.isNumber()) return value.number() * factor;
  Json::List items = value.items();
  for (int i = 0; i < std::ssize(items); ++i) {
    if (only < 0 || i == only) items[i] = items[i].number() * factor;
  }
  return items;
}

Json rowsOf(const glm::mat4& matrix) {
  Json::List rows;
  for (int r = 0; r < 4; ++r)
    rows.emplace_back(Json::List{matrix[0][r], matrix[1][r], matrix[2][r], matrix[3][r]});
  return rows;
}

// Some of a node's keys, with their values.
Json partOf(const Json& node, std::string_view keys) {
  Json::Members members = node.members();
  std::erase_if(members, [keys](const Member& each) { return !isAmong(each.key, keys); });
  return members;
}

Json without(const Json& node, std::string_view keys) {
  Json::Members members = node.members();
  std::erase_if(members, [keys](const Member& each) { return isAmong(each.key, keys); });
  return members;
}

constexpr std::string_view moveKeys = "position origin";
constexpr std::string_view turnKeys = "rotation orientation spin tumble";
constexpr std::string_view poseKeys =
    "position origin rotation orientation spin tumble scale matrix pivot";

class Slipper {
 public:
  Slipper(const Json& answer, const Json& solution) : answer_(answer), solution_(solution) {}

  std::vector<Mutant> all() {
    for (const Path& path : changedPlaces(answer_, solution_)) {
      if (!isCode(path)) visit(path, "");
    }
    omissions_.insert(omissions_.end(), slips_.begin(), slips_.end());
    omissions_.resize(std::min(omissions_.size(), mostMutants));
    return std::move(omissions_);
  }

 private:
  void visit(const Path& path, std::string owner) {
    const Json& value = valueAt(solution_, path);
    if (slips_.size() > mostMutants || !visited_.insert(path).second) return;
    if (isAmong(path.back(), "mesh shapes controls shaders instances belt")) return;
    if (value["name"].isText()) owner = value["name"].text();
    if (!numbersIn(value).empty()) return changeNumbers(path, owner);
    const bool isPosed = isAmong(path[0], "objects systems") && path.size() % 2 == 0 &&
                         isAmong(path[path.size() - 2], "objects systems children");
    // A turn the wrong way is also a transposed matrix. It is called by what the student wrote.
    const std::optional<Path> namesake = findNamed(answer_, owner);
    const bool isMatrix = !(namesake ? valueAt(answer_, *namesake) : value)["matrix"].isNull();
    if (isPosed && isMatrix) changeMatrix(path, owner);
    for (const Member& each : value.members()) visit(below(path, each.key), owner);
    for (std::size_t i = 0; i < value.items().size(); ++i)
      visit(below(path, std::to_string(i)), owner);
    if (isPosed) reorder(path, owner);
    if (isPosed && !isMatrix) changeMatrix(path, owner);
  }

  static Path below(Path path, std::string key) {
    path.push_back(std::move(key));
    return path;
  }

  void add(Slip slip, const std::string& words, const Path& path, const Json& value) {
    if (value != valueAt(solution_, path))
      slips_.push_back({slipFinding(slip, words), replacedAt(solution_, path, value)});
  }

  void changeNumbers(const Path& path, const std::string& owner) {
    const Json& value = valueAt(solution_, path);
    const std::string& key = path.back();
    const bool isUniform = path.size() > 1 && path[path.size() - 2] == "uniforms";
    const bool isAngle = isAmong(key, "rotation orientation spin rate phase angle fov");
    if (!isUniform && !isAngle &&
        !isAmong(key, "position origin axis scale pivot direction eye target up"))
      return;
    const std::string name = asCode(key) + (owner.empty() ? "" : " of " + asCode(owner));
    const int count = static_cast<int>(value.items().size());
    if (isAngle || isUniform)
      omissions_.push_back({{}, replacedAt(solution_, path, scaled(value, 0))});
    add(Slip::Sign, "the " + name + " has the wrong sign", path, scaled(value, -1));
    for (int i = 0; i < count && count <= 3; ++i) {
      add(Slip::Sign,
          concatenated({"the ", std::string(1, "xyz"[i]), " in the ", name, " has the wrong sign"}),
          path, scaled(value, -1, i));
    }
    const double radiansPerDegree = glm::radians(1.0);
    if (isAngle || isUniform) {
      add(Slip::Degrees, "the " + name + " is given in radians, where degrees are wanted", path,
          scaled(value, radiansPerDegree));
    }
    if (!isUniform) return;
    add(Slip::Degrees, "the " + name + " is given in degrees, where radians are wanted", path,
        scaled(value, 1 / radiansPerDegree));
    for (int side = 2; side <= 4; ++side) {
      if (count != side * side) continue;
      Json::List items;
      for (int i = 0; i < count; ++i) items.push_back(value.items()[i % side * side + i / side]);
      add(Slip::Transposed, "the " + name + " is transposed: a uniform goes column by column", path,
          items);
    }
    if (count == 4 && value.items()[3] == 0) {
      add(Slip::PointForDirection,
          "the " + name + " is a point, with w = 1, where it is a direction", below(path, "3"), 1);
    }
  }

  // Each of `parts` becomes a node that holds the next, so their matrices multiply in that order.
  static Json nested(const Json& node, const std::vector<Json>& parts) {
    Json inner = merged(without(node, poseKeys), parts.back());
    for (std::size_t i = parts.size() - 1; i-- > 0;)
      inner = parts[i].with("children", Json::List{inner});
    return inner;
  }

  void reorder(const Path& path, const std::string& owner) {
    const Json& node = valueAt(solution_, path);
    const std::string of = owner.empty() ? "" : " of " + asCode(owner);
    if (node["matrix"].isNull() && node["pivot"].isNull()) {
      const std::array parts{partOf(node, moveKeys), partOf(node, turnKeys), partOf(node, "scale")};
      std::array order{0, 1, 2};
      while (std::next_permutation(order.begin(), order.end())) {
        std::vector<Json> present;
        std::string product;
        std::string right;
        for (int i = 0; i < 3; ++i) {
          if (!parts.at(i).members().empty())
            right += std::string(right.empty() ? "" : " · ") + "TRS"[i];
          if (parts.at(order.at(i)).members().empty()) continue;
          present.push_back(parts.at(order.at(i)));
          product += std::string(product.empty() ? "" : " · ") + "TRS"[order.at(i)];
        }
        if (product != right) {
          add(Slip::Order,
              concatenated({"the matrix", of, " is ", product, ", where it should be ", right}),
              path, nested(node, present));
        }
      }
      reorderTurns(path, of);
    }
    for (std::size_t i = 0; i < node["children"].items().size(); ++i) {
      const Json& child = node["children"].items()[i];
      const Json swapped = merged(without(node, poseKeys), partOf(child, poseKeys));
      add(Slip::Order, "the transform" + of + " and its child's are applied in the wrong order",
          path,
          replacedAt(swapped, {"children", std::to_string(i)},
                     merged(without(child, poseKeys), partOf(node, poseKeys))));
    }
  }

  void reorderTurns(const Path& path, const std::string& of) {
    const Json& node = valueAt(solution_, path);
    const std::vector<double> angles = numbersIn(node["rotation"]);
    if (angles.size() != 3 || std::count(angles.begin(), angles.end(), 0.0) > 1) return;
    // The scene format's own is Rz · Ry · Rx.
    std::array order{2, 1, 0};
    while (std::prev_permutation(order.begin(), order.end())) {
      std::vector<Json> parts{partOf(node, moveKeys)};
      for (const int axis : order) {
        Json::List one{0, 0, 0};
        one[axis] = angles[axis];
        parts.push_back(JsonObject().add("rotation", one));
      }
      parts.push_back(partOf(node, "scale spin tumble"));
      add(Slip::Order, "the turns" + of + " are made in another order", path, nested(node, parts));
    }
  }

  void changeMatrix(const Path& path, const std::string& owner) {
    const Json& node = valueAt(solution_, path);
    if (path[0] != "objects" || !partOf(node, "spin tumble").members().empty()) return;
    Report ignored("", "");
    Fields fields({node, "", ignored}, "");
    Object object;
    readPose(fields, object);
    const glm::mat4 right = object.parentFromLocal(object.pose, object.turn ? object.turn->at : 0);
    const std::string name = "the matrix" + (owner.empty() ? "" : " of " + asCode(owner));
    const auto use = [&](std::optional<Slip> slip, const char* words, const glm::mat4& matrix) {
      const Json changed = without(node, poseKeys).with("matrix", rowsOf(matrix));
      if (!slip) omissions_.push_back({{}, replacedAt(solution_, path, changed)});
      if (slip && matrix != right) add(*slip, name + words, path, changed);
    };

    // Any such matrix is T · L. If it has no shear, L is R · S.
    const glm::mat4 linear{glm::mat3(right)};
    const glm::vec3 shift(right[3]);
    const glm::mat4 move = glm::translate(glm::mat4(1), shift);
    const glm::vec3 sizes(glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2]));
    use(std::nullopt, "", linear);
    use(Slip::Transposed, " is transposed", glm::transpose(right));
    use(Slip::Order, " moves first and turns or scales afterwards", linear * move);
    use(Slip::Sign, " has a translation with the wrong sign",
        glm::translate(glm::mat4(1), -shift) * linear);
    for (int axis = 0; axis < 3; ++axis) {
      glm::mat4 flipped = right;
      flipped[3][axis] *= -1;
      use(Slip::Sign, " has a wrong sign in its translation", flipped);
    }
    use(Slip::Transposed, " has its upper left 3 × 3 transposed", move * glm::transpose(linear));
    if (glm::any(glm::lessThan(sizes, glm::vec3(1e-6F)))) return;
    const glm::mat4 scale = glm::scale(glm::mat4(1), sizes);
    const glm::mat4 turn = linear * glm::inverse(scale);
    use(Slip::Order, " turns first and scales afterwards", move * scale * turn);
    use(Slip::Order, " is S · R · T, where it should be T · R · S", scale * turn * move);
    use(Slip::Order, " is R · T · S, where it should be T · R · S", turn * move * scale);
    use(Slip::Sign, " turns the wrong way", move * glm::transpose(turn) * scale);
  }

  const Json& answer_;
  const Json& solution_;
  std::set<Path> visited_;
  // A turn of a few degrees, taken for radians, looks like no turn at all. So these are tried
  // first.
  std::vector<Mutant> omissions_;
  std::vector<Mutant> slips_;
};

}  // namespace

std::vector<Mutant> transformMutants(const Json& answer, const Json& solution) {
  return Slipper(answer, solution).all();
}

}  // namespace glassbox::exercise
