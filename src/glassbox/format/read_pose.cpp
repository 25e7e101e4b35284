#include "glassbox/format/read_pose.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 2> blendingNames{"slerp", "angles"};

// Euler angles, { "axis", "angle" } or { "quaternion" }.
glm::quat readOrientation(const Field& field) {
  if (field.json().items().size() == 4) {
    field.fail(
        R"(Euler angles are three numbers. For a quaternion, write {"quaternion": [x, y, z, w]}.)");
    return {1, 0, 0, 0};
  }
  if (!field.json().isObject()) return quaternionOf(field.vector(glm::vec3(0)));
  Fields fields(field, "a rotation");
  if (const Field quaternion = fields["quaternion"]) {
    const glm::vec4 parts = quaternion.vector(glm::vec4(0, 0, 0, 1));
    if (glm::length(parts) == 0)
      quaternion.fail("A quaternion of four zeros is no rotation. For none, give [0, 0, 0, 1].");
    return glm::normalize(glm::quat(parts.w, parts.x, parts.y, parts.z));
  }
  const Field given = fields.required("axis");
  const glm::vec3 axis = given.vector(glm::vec3(0, 1, 0));
  if (glm::length(axis) == 0) given.fail(R"("axis" is a direction, so it cannot be 0.)");
  return glm::angleAxis(glm::radians(fields.required("angle").real(0)), glm::normalize(axis));
}

RotationBlend readTurn(const Field& field) {
  if (field.json()["from"].isNull() && field.json()["to"].isNull()) return {readOrientation(field)};
  Fields fields(field, "a rotation between two others");
  const Field from = fields.required("from");
  const Field to = fields.required("to");
  RotationBlend turn{readOrientation(from), readOrientation(to),
                     fields.required("at").real(0, {0, 1})};
  const Field by = fields["by"];
  if (by.choice(blendingNames, 0) == 0) return turn;
  if (from.json().isObject() || to.json().isObject()) {
    by.fail(R"(To blend by "angles", give "from" and "to" as Euler angles, [x, y, z].)");
  } else {
    turn.angles = {from.vector(glm::vec3(0)), to.vector(glm::vec3(0))};
  }
  return turn;
}

// Row by row, as on paper, although GLM and GL store it column by column.
glm::mat4 readMatrix(const Field& field) {
  glm::mat4 matrix(1);
  const Json::List& rows = field.json().items();
  if (rows.size() != 4 || !rows[0].isList()) {
    field.failExpecting("four rows of four numbers, with the translation in the last column");
    return matrix;
  }
  for (int row = 0; row < 4; ++row) matrix[row] = field.items()[row].vector(matrix[row]);
  return glm::transpose(matrix);
}

}  // namespace

void readPose(Fields& fields, Object& object) {
  const Field position = fields["position"];
  const Field rotation = fields["rotation"];
  const Field scale = fields["scale"];
  const Field pivot = fields["pivot"];
  object.pose.origin = position.vector(glm::vec3(0));
  const bool isTurn = rotation.json().isObject() || rotation.json().items().size() == 4;
  object.turn = isTurn ? std::make_shared<RotationBlend>(readTurn(rotation)) : nullptr;
  object.pose.orientation = isTurn ? glm::vec3(0) : rotation.vector(glm::vec3(0));
  object.pose.scale = scale.scale<glm::vec3>();
  object.pivot = pivot.vector(glm::vec3(0));

  const Field matrix = fields["matrix"];
  object.matrix = matrix ? std::make_shared<glm::mat4>(readMatrix(matrix)) : nullptr;
  if (matrix && (position || rotation || scale || pivot)) {
    matrix.fail(R"("matrix" takes the place of "position", "rotation", "scale" and "pivot", so )"
                "leave those out. In a step, set them to null.");
  }
}

}  // namespace glassbox
